'use client';

import { returnAddress } from '../browser/routes';
import { Notice } from '../ui/notice';
import { signIn } from './auth';
import { AuthField, AuthForm, AuthPage, useSetupNeeded } from './auth-form';

async function submit(credentials: object): Promise<void> {
  await signIn(credentials);
  location.replace(returnAddress(new URLSearchParams(location.search).get('next'), location.origin));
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
        <AuthField label="Email" name="email" type="email" autoComplete="username" autoFocus />
        <AuthField label="Password" name="password" type="password" autoComplete="current-password" />
      </AuthForm>
    </AuthPage>
  );
}
