'use client';

import { relayUrl, replacePage } from '../browser/relay-address';
import { returnAddress } from '../browser/routes';
import { Notice } from '../ui/notice';
import { signIn } from './auth';
import { AuthForm, AuthPage, SignInFields, useSetupNeeded } from './auth-form';
import { SingleSignOn } from './single-sign-on';

const next = () => returnAddress(new URLSearchParams(location.search).get('next'), relayUrl());

async function submit(credentials: object): Promise<void> {
  await signIn(credentials);
  replacePage(next());
}

export function SignInPage() {
  const setupNeeded = useSetupNeeded();
  return (
    <AuthPage title="Sign in to Drover" lead="The control room for your team’s coding agents.">
      {setupNeeded && (
        <Notice title="This relay has no account yet">
          Open the one-time link that it printed when it started, to create the owner’s account.
        </Notice>
      )}
      <AuthForm verb="Sign in" submit={submit}>
        <SignInFields />
      </AuthForm>
      <SingleSignOn purpose={() => ({ next: next() })} />
    </AuthPage>
  );
}
