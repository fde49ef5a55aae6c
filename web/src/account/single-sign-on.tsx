import { OIDC_PROBLEMS, type OidcProblem } from '@drover/schemas/sign-in';
import { LogIn } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button, type ButtonProps } from '../ui/button';
import { Notice } from '../ui/notice';
import { describeOidc, type OidcPurpose, startOidc } from './auth';

/** Why the attempt that led back to this page failed, if one did. */
function problemInAddress(): string | undefined {
  const problem = new URLSearchParams(location.search).get('problem') ?? '';
  return Object.hasOwn(OIDC_PROBLEMS, problem) ? OIDC_PROBLEMS[problem as OidcProblem] : undefined;
}

/** Leads to the relay's OIDC provider. */
export function OidcButton({ purpose, ...button }: { purpose(): OidcPurpose } & ButtonProps) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  useEffect(() => setState({ error: problemInAddress() }), []);
  function start() {
    setState({ busy: true });
    startOidc(purpose()).then(
      // The Back button may restore this page as it was left.
      () => setState({}),
      (error: Error) => setState({ error: error.message }),
    );
  }
  return (
    <>
      <Button icon={LogIn} {...button} busy={state.busy} onClick={start} />
      {state.error && <Notice tone="danger">{state.error}</Notice>}
    </>
  );
}

/** The other way in, below a password form. It is absent if the relay has no provider. */
export function SingleSignOn({ purpose }: { purpose(): OidcPurpose }) {
  const [name, setName] = useState<string>();
  useEffect(() => {
    describeOidc().then(
      (provider) => setName(provider?.name),
      () => setName(undefined),
    );
  }, []);
  if (!name) return null;
  return (
    <>
      <p className="flex items-center gap-3 text-xs text-faint before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        or
      </p>
      <OidcButton size="large" purpose={purpose}>
        <span className="truncate">Continue with {name}</span>
      </OidcButton>
    </>
  );
}
