import type { MachineView } from '@drover/schemas/machine';
import type { MachinePolicy, ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import { useCallback } from 'react';
import { type Action, useDenial } from '../account/account';
import { useUnreachable } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';

export function useProviders(machineId: string): Live<ProviderListing> {
  return useLive(
    useCallback<Subscribe<ProviderListing>>(
      (observer) => machineClient(machineId).providers.watch.subscribe(undefined, observer),
      [machineId],
    ),
  );
}

export const POLICY_FORBIDS = 'This machine’s policy allows this change only on the machine itself.';

function policyAllows(action: Action, policy: MachinePolicy): boolean {
  if (action.startsWith('sources.') || action === 'providers.override') return policy.allowRemoteSources;
  return (
    policy.allowRemoteProviderSettings &&
    (action !== 'set_provider_source_config' || policy.allowRemoteSources)
  );
}

/** A configuration's switch does nothing while its adapter is off or missing. */
function heldByAdapter({ adapter }: Pick<ProviderInfo, 'adapter'>, listing: ProviderListing) {
  if (!adapter?.configurationId) return undefined;
  const own = listing.providers.find(({ type, category }) => category === 'adapter' && type === adapter.id);
  if (!own) return `Its adapter, ${adapter.id}, is not installed on this machine.`;
  return own.enabled ? undefined : `Enable its adapter, ${own.name}, first.`;
}

/** Why a provider cannot be switched on or off now. */
export function useSwitchDenial(
  provider: Pick<ProviderInfo, 'adapter'>,
  machine: MachineView,
  listing: ProviderListing | undefined,
): string | undefined {
  const denied = useChangeDenial('providers.setEnabled', machine, listing);
  return denied ?? (listing && heldByAdapter(provider, listing));
}

/** Why providers or sources cannot be changed now: the person's role, the machine's policy or the link. */
export function useChangeDenial(
  action: Action,
  machine: MachineView,
  listing: ProviderListing | undefined,
): string | undefined {
  const denied = useDenial(action, machine);
  const unreachable = useUnreachable(machine);
  return denied ?? (listing && !policyAllows(action, listing.policy) ? POLICY_FORBIDS : unreachable);
}
