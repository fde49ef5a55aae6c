'use client';

import { aRole } from '@drover/schemas/roles';
import type { InvitationOffer } from '@drover/schemas/team';
import { useEffect, useState } from 'react';
import { replacePage } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { Button, ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { SkeletonRows } from '../ui/skeleton';
import { acceptInvitation, openInvitation, signIn } from './auth';
import { AuthForm, AuthPage, NewAccountFields, SignInFields, useLinkToken } from './auth-form';
import { SingleSignOn } from './single-sign-on';

export function InvitationPage() {
  const token = useLinkToken();
  return <Invitation key={token} token={token} />;
}

function Invitation({ token }: { token: string | undefined }) {
  const [{ offer, error }, setState] = useState<{ offer?: InvitationOffer; error?: Error }>({});
  useEffect(() => {
    if (token === undefined) return;
    openInvitation(token).then(
      (offer) => setState({ offer }),
      (error) => setState({ error }),
    );
  }, [token]);

  if (offer && token) return <Offer offer={offer} token={token} />;
  return (
    <AuthPage title="Join a team" lead="Drover is the control room for a team’s coding agents.">
      {error ? (
        <>
          <Notice tone="danger">{error.message}</Notice>
          <ButtonLink href={routes.sessions} size="large">
            Go to Drover
          </ButtonLink>
        </>
      ) : (
        <SkeletonRows rows={2} />
      )}
    </AuthPage>
  );
}

function Offer({ offer, token }: { offer: InvitationOffer; token: string }) {
  const { teamName, invitedBy, role, email, signedIn } = offer;
  const suits = signedIn && (email === null || email === signedIn.email);
  const [way, setWay] = useState<'signedIn' | 'new' | 'existing'>(suits ? 'signedIn' : 'new');
  const fixedEmail = email ?? undefined;

  async function join(account?: object): Promise<void> {
    const { teamId } = await acceptInvitation({ token, account });
    replacePage(routes.inTeam(teamId));
  }

  return (
    <AuthPage title={`Join ${teamName}`} lead={`${invitedBy} has invited you to Drover, as ${aRole(role)}.`}>
      {way === 'signedIn' && (
        <AuthForm verb="Join team" submit={() => join()}>
          <p className="text-center text-soft wrap-anywhere">
            You are signed in as <span className="font-medium text-ink">{signedIn?.email}</span>.
          </p>
        </AuthForm>
      )}
      {way === 'new' && (
        <AuthForm verb="Create account and join" submit={join}>
          <NewAccountFields email={fixedEmail} />
        </AuthForm>
      )}
      {way === 'existing' && (
        <AuthForm verb="Sign in and join" submit={(credentials) => signIn(credentials).then(() => join())}>
          <SignInFields email={fixedEmail} />
        </AuthForm>
      )}
      <SingleSignOn purpose={() => ({ invitation: token })} />
      <Button variant="ghost" onClick={() => setWay(way === 'new' ? 'existing' : 'new')}>
        {
          {
            signedIn: 'Use another account',
            new: 'I already have an account',
            existing: 'I need an account',
          }[way]
        }
      </Button>
    </AuthPage>
  );
}
