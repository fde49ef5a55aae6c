import type { Reason } from '@drover/schemas/errors';
import { own } from '../config/paths';
import { describeProblem } from '../config/problem';
import type { Config } from '../config/schema';
import type { Subject } from '../readiness/version';
import type { Entry } from './layers';
import { findExecutable, notInstalled, type Program, programOf } from './program';
import type { Provider } from './root';
import { chooseSpec, type SpecChoice } from './specs';

export const DISABLED = 'Provider is disabled on this machine';

/** Whether the folder that this provider came from was chosen through the relay. */
export function isRemotelyChosen({ origin }: Provider, config: Config): boolean {
  return (
    origin === 'user' &&
    config.providerDir !== undefined &&
    config.remoteProviderDir?.dir === config.providerDir
  );
}

export function isEnabled(provider: Provider, config: Config): boolean {
  if (!own(config.machineProviders, provider.type)?.enabled) return false;
  return (
    !isRemotelyChosen(provider, config) || config.remoteProviderDir?.enabled.includes(provider.type) === true
  );
}

/** Why the provider's files cannot be used, on any machine. */
export function faultOf({ provider, conflict }: Entry): Reason | undefined {
  const { type, error } = provider;
  const invalid = (message: string): Reason => ({ code: 'PROVIDER_INVALID', message });
  if (conflict)
    return invalid(`The sources ${conflict.join(' and ')} each offer ${type}. Choose one of them.`);
  if (error) return invalid(describeProblem(error));
  return undefined;
}

/** How a provider stands on this machine. */
export interface Standing {
  enabled: boolean;
  choice?: SpecChoice;
  program?: Program;
  executable?: string;
  /** Whether an `ide` or `extension` provider has an editor that is installed or running. */
  hasEditor?: boolean;
  /** Present if its program is there and may be probed. */
  subject?: Subject;
  /** Why it could not be launched even if it were enabled. */
  obstacle?: Reason;
  /** Whether the obstacle is its program's version. */
  incompatible: boolean;
  unavailable?: Reason;
}

export interface Circumstances {
  config: Config;
  version: string | null;
  /** Look for the program even though the provider is disabled. */
  detecting?: boolean;
  find?: typeof findExecutable;
}

export function standingOf(entry: Entry, circumstances: Circumstances): Standing {
  const { config, version, detecting, find = findExecutable } = circumstances;
  const { provider } = entry;
  const { type, specs, manifest } = provider;
  const enabled = isEnabled(provider, config);
  const choice = chooseSpec(specs, version);
  const program = programOf(provider, (choice ?? specs[0])?.spec, config);
  const executable = program && (enabled || detecting) ? find(program) : undefined;

  const fault = faultOf(entry);
  const missing = program && (enabled || detecting) && !executable ? notInstalled(type, program) : undefined;
  const unsuited: Reason | undefined =
    specs.length > 0 && !choice
      ? {
          code: 'PROVIDER_INVALID',
          message: `${type} has no spec for version ${version} of its program, only for ${specs.map((each) => each.range).join(', ')}. Install such a version, or add a spec.`,
        }
      : undefined;
  const disabled: Reason | undefined = enabled
    ? undefined
    : { code: 'PROVIDER_DISABLED', message: `${DISABLED}. Run "drover provider enable ${type}" there.` };
  const canProbe = manifest && program && executable && !fault;
  return {
    enabled,
    choice,
    program,
    executable,
    subject: canProbe ? { manifest, program, executable } : undefined,
    incompatible: !fault && !missing && Boolean(unsuited),
    obstacle: fault ?? missing ?? unsuited,
    unavailable: fault ?? disabled ?? missing ?? unsuited,
  };
}
