import type { TeamSource } from '@drover/schemas/source';
import { relayClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';
import { useDisconnected } from '../relay/use-disconnected';

const subscribe: Subscribe<TeamSource[]> = (observer) =>
  relayClient.sources.watch.subscribe(undefined, observer);

export function useTeamSources(): Live<TeamSource[]> {
  return useLive(subscribe);
}

/** Why this person cannot change the source now, or nothing if they can. */
export function useManageDenial({ canManage, target }: TeamSource): string | undefined {
  const disconnected = useDisconnected();
  if (canManage) return disconnected;
  return target.kind === 'machine'
    ? 'Only its machine’s owner or a team admin can change this source.'
    : 'Only a team admin can change this source.';
}
