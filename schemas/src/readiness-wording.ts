/** The words for readiness and capabilities, which the CLI and the dashboard share. */
import type { Capabilities, Support } from './adapter';
import type { Reason } from './errors';
import type { ProviderInfo } from './provider';
import type { Preflight, Readiness } from './readiness';

export const CHECKING = 'Checking';

type Verdict = Pick<
  Readiness,
  'state' | 'installed' | 'authentication' | 'availability' | 'launchable' | 'reason_code'
>;

export function readinessWord(readiness: Verdict): string {
  const { state, installed, authentication, availability, launchable, reason_code: code } = readiness;
  if (availability === 'INSTALLED_AND_READY') return 'Ready';
  if (launchable) return 'Sign-in unverified';
  if (code === 'NOT_SUPPORTED') return 'Not supported';
  if (state === 'error') return code === 'PROVIDER_INVALID' ? 'Invalid' : 'Unhealthy';
  if (state === 'incompatible' || availability === 'INSTALLED_BUT_UNHEALTHY') return 'Incompatible';
  if (!installed) return 'Not installed';
  if (authentication === 'not_authenticated') return 'Signed out';
  return state === 'disabled' ? 'Disabled' : 'Not configured';
}

/** Null while its first probe runs. Absent if it is off, or its daemon is too old to tell. */
export function readinessIn({
  enabled,
  readiness,
  capabilities,
}: ProviderInfo): Readiness | null | undefined {
  return enabled ? (readiness ?? (capabilities && null)) : undefined;
}

/** Why it cannot be launched, where neither its switch nor its readiness says so already. */
export function otherFault(provider: ProviderInfo): Reason | undefined {
  const { unavailable } = provider;
  const isSaid = unavailable?.code === 'PROVIDER_DISABLED' || readinessIn(provider)?.launchable === false;
  return isSaid ? undefined : (unavailable ?? undefined);
}

export const AUTHENTICATION_WORDS: Record<Preflight['authentication'], string> = {
  authenticated: 'Signed in',
  not_authenticated: 'Signed out',
  unknown: 'Unknown',
  not_applicable: 'Not needed',
};

const CAPABILITY_WORDS: Record<keyof Capabilities, string> = {
  start_turn: 'Take a message',
  resume_turn: 'Take further messages',
  cancel: 'Interrupt a turn',
  health: 'Report its health',
  structured_completion: 'Report how a turn ended',
  session_persistence: 'Resume a conversation',
  model_selection: 'Choose a model',
  model_discovery: 'List its models',
  reasoning_controls: 'Choose a thinking level',
  usage: 'Report usage',
  input_tokens: 'Count input tokens',
  output_tokens: 'Count output tokens',
  cached_input_tokens: 'Count cached tokens',
};

export const SUPPORT_WORDS: Record<Support, string> = {
  supported: 'Supported',
  conditional: 'Conditional',
  unsupported: 'Unsupported',
};

/** The names of the capabilities at one level. */
export function capabilitiesAt(capabilities: Capabilities, level: Support): string[] {
  const keys = Object.keys(CAPABILITY_WORDS) as (keyof Capabilities)[];
  return keys.filter((key) => capabilities[key] === level).map((key) => CAPABILITY_WORDS[key]);
}
