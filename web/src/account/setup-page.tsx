'use client';

import { replacePage } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { createOwner } from './auth';
import { AuthForm, AuthPage, NewAccountFields, useLinkToken, useSetupNeeded } from './auth-form';

export function SetupPage() {
  const needed = useSetupNeeded();
  const token = useLinkToken();

  async function submit(account: object): Promise<void> {
    await createOwner({ ...account, token });
    replacePage(routes.sessions);
  }

  if (needed === false) {
    return (
      <AuthPage title="Drover is already set up" lead="This link works once, and the owner’s account exists.">
        <ButtonLink href={routes.signIn()} variant="primary" size="large">
          Sign in
        </ButtonLink>
      </AuthPage>
    );
  }
  return (
    <AuthPage title="Welcome to Drover" lead="Create the owner’s account for this relay.">
      {token === '' ? (
        <Notice tone="danger" title="This link is incomplete">
          Open the whole link that the relay printed, including the part after “#”.
        </Notice>
      ) : (
        <AuthForm verb="Create account" submit={submit}>
          <NewAccountFields />
        </AuthForm>
      )}
    </AuthPage>
  );
}
