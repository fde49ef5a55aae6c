import { DroverError } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import type { ConfigStore } from './store';

/** Refuses a call through the relay unless the machine's policy allows it. */
export function requirePolicy(
  { config, caller }: { config: ConfigStore; caller: Caller },
  permission: 'allowRemoteSources' | 'allowRemoteProviderSettings',
): void {
  if (caller.kind === 'local' || config.current.policy[permission]) return;
  throw (
    config.failure ??
    new DroverError(
      'POLICY_FORBIDS',
      `This machine's policy.${permission} is off. Make the change on the machine itself.`,
    )
  );
}
