'use client';

import { LIMITS } from '@drover/schemas/limits';
import { useSyncExternalStore } from 'react';
import { routes } from '../browser/routes';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { createOwner } from './auth';
import { AuthField, AuthForm, AuthPage, useSetupNeeded } from './auth-form';

const MIN_PASSWORD_LENGTH = 8;

function onHashChange(changed: () => void): () => void {
  window.addEventListener('hashchange', changed);
  return () => window.removeEventListener('hashchange', changed);
}

export function SetupPage() {
  const needed = useSetupNeeded();
  const token = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => undefined,
  );

  async function submit(account: object): Promise<void> {
    await createOwner({ ...account, token });
    location.replace(routes.sessions);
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
          <AuthField label="Name" name="name" autoComplete="name" maxLength={LIMITS.nameLength} autoFocus />
          <AuthField label="Email" name="email" type="email" autoComplete="username" />
          <AuthField
            label="Password"
            name="password"
            type="password"
            autoComplete="new-password"
            minLength={MIN_PASSWORD_LENGTH}
            hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
          />
        </AuthForm>
      )}
    </AuthPage>
  );
}
