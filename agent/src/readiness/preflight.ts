import type { Reason } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { ProviderDetection } from '@drover/schemas/provider';
import { type Preflight, type Readiness, readinessOf } from '@drover/schemas/readiness';
import { clip } from '@drover/schemas/text';
import type { Manifest } from '../providers/manifest';
import type { Standing } from '../providers/standing';
import type { SignIn } from './sign-in';
import type { Installation } from './version';

/** What one round of probes found. */
export interface Findings extends Installation, SignIn {
  models: string[];
  checkedAt: number;
}

type Verdict = [state: Preflight['state'], reason?: Reason];

function verdictOf(
  manifest: Manifest | undefined,
  { obstacle, incompatible }: Standing,
  findings: Findings,
): Verdict {
  if (obstacle?.code === 'EXECUTABLE_NOT_FOUND' || obstacle?.code === 'EDITOR_UNREACHABLE')
    return ['disabled', obstacle];
  if (obstacle) return [incompatible ? 'incompatible' : 'error', obstacle];
  if (!findings.starts) {
    const message = `Its program is there but does not start: an interpreter or program that it needs is missing. Run "drover provider detect ${manifest?.type}" on the machine to see the PATH used.`;
    return ['error', { code: 'PREFLIGHT_FAILED', message }];
  }
  if (findings.authentication === 'not_authenticated') {
    const advice = manifest?.readiness?.signIn?.advice ?? 'Start its program and sign in.';
    const message = `Sign in on the machine, as the user that runs Drover. ${advice}`;
    return ['not_configured', { code: 'AUTHENTICATION_REQUIRED', message }];
  }
  if (findings.authentication !== 'unknown') return ['connected'];
  const message = `${findings.doubt ?? 'It has no program to ask whether it is signed in.'} It can be launched, and may ask you to sign in.`;
  return ['not_configured', { code: 'AUTHENTICATION_UNVERIFIED', message }];
}

export function readinessFrom(
  manifest: Manifest | undefined,
  standing: Standing,
  found: Findings,
): Readiness {
  const needsNoSignIn = standing.hasEditor && manifest?.readiness?.needsSignIn === false;
  const findings: Findings = needsNoSignIn ? { ...found, authentication: 'not_applicable' } : found;
  const [state, reason] = verdictOf(manifest, standing, findings);
  const { authentication, version, models, checkedAt } = findings;
  const preflight = {
    state,
    installed: standing.hasEditor ?? standing.executable !== undefined,
    authentication,
    version,
    compatible: state !== 'incompatible',
    models,
    reason_code: reason?.code ?? null,
    message: reason ? clip(reason.message, LIMITS.reasonLength) : null,
  };
  return readinessOf(preflight, checkedAt);
}

/** Why a launch is refused, if it is. */
export function refusalOf(readiness: Readiness | undefined): Reason | undefined {
  if (!readiness || readiness.launchable) return undefined;
  return {
    code: readiness.reason_code ?? 'PREFLIGHT_FAILED',
    message: readiness.message ?? 'It is not ready.',
  };
}

export function detectionOf(type: string, readiness: Readiness): ProviderDetection {
  const { installed, version, authentication, reason_code: reasonCode, message } = readiness;
  return { type, installed, version, authentication, reasonCode, message, readiness };
}
