import { LIMITS } from '@drover/schemas/limits';
import { PASSWORD_LENGTH } from '@drover/schemas/sign-in';
import { type ComponentProps, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Button } from '../ui/button';
import { Field, Input } from '../ui/field';
import { Logo } from '../ui/logo';
import { Notice } from '../ui/notice';
import { isSetupNeeded } from './auth';

export function AuthPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }) {
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-sm flex-col justify-center px-4 pt-8 pb-[14vh]">
      <title>{title}</title>
      <Logo className="mx-auto size-10" />
      <h1 className="mt-5 text-center text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
      <p className="mt-1 text-center text-base text-balance text-soft wrap-anywhere">{lead}</p>
      <div className="mt-7 flex flex-col gap-4 rounded-xl border bg-surface p-6 shadow-control">
        {children}
      </div>
    </main>
  );
}

interface AuthFormProps {
  verb: string;
  /** Leaves the page when it succeeds. */
  submit(fields: Record<string, unknown>): Promise<void>;
  children: ReactNode;
}

export function AuthForm({ verb, submit, children }: AuthFormProps) {
  // Busy until the script has loaded, or the browser would submit the form itself.
  const [state, setState] = useState<{ busy?: boolean; error?: string }>();
  useEffect(() => setState({}), []);
  return (
    <form
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        setState({ busy: true });
        submit(Object.fromEntries(new FormData(event.currentTarget))).catch((error: Error) =>
          setState({ error: error.message }),
        );
      }}
    >
      {children}
      {state?.error && <Notice tone="danger">{state.error}</Notice>}
      <Button
        type="submit"
        variant="primary"
        size="large"
        className="mt-1"
        disabled={!state}
        busy={state?.busy}
      >
        {verb}
      </Button>
    </form>
  );
}

export function AuthField({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>) {
  return (
    <Field label={label} hint={hint}>
      {(control) => <Input required className="h-9" {...control} {...input} />}
    </Field>
  );
}

/** An `email` that is given cannot be changed. */
function EmailField({ email, autoFocus }: { email?: string; autoFocus?: boolean }) {
  const fixed = { defaultValue: email, readOnly: email !== undefined };
  return (
    <AuthField
      label="Email"
      name="email"
      type="email"
      autoComplete="username"
      autoFocus={autoFocus}
      {...fixed}
    />
  );
}

export function SignInFields({ email }: { email?: string }) {
  return (
    <>
      <EmailField email={email} autoFocus />
      <AuthField label="Password" name="password" type="password" autoComplete="current-password" />
    </>
  );
}

export function NewAccountFields({ email }: { email?: string }) {
  return (
    <>
      <AuthField label="Name" name="name" autoComplete="name" maxLength={LIMITS.nameLength} autoFocus />
      <EmailField email={email} />
      <AuthField
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        minLength={PASSWORD_LENGTH.min}
        hint={`At least ${PASSWORD_LENGTH.min} characters.`}
      />
    </>
  );
}

function onHashChange(changed: () => void): () => void {
  window.addEventListener('hashchange', changed);
  return () => window.removeEventListener('hashchange', changed);
}

/** What follows "#" in a one-time link. Unknown until the script has loaded. */
export function useLinkToken(): string | undefined {
  return useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => undefined,
  );
}

/** Whether the relay has no account yet. Unknown until it has said. */
export function useSetupNeeded(): boolean | undefined {
  const [needed, setNeeded] = useState<boolean>();
  useEffect(() => {
    isSetupNeeded().then(setNeeded, () => setNeeded(undefined));
  }, []);
  return needed;
}
