import type { SavedConfiguration } from '@drover/schemas/configuration';
import { useDenial } from '../account/account';
import { relayClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';
import { useDisconnected } from '../relay/use-disconnected';

const subscribe: Subscribe<SavedConfiguration[]> = (observer) =>
  relayClient.configurations.watch.subscribe(undefined, observer);

export function useConfigurations(): Live<SavedConfiguration[]> {
  return useLive(subscribe);
}

/** Why this person cannot change configurations now, or nothing if they can. */
export function useEditDenial(): string | undefined {
  const denied = useDenial('configurations.save');
  const disconnected = useDisconnected();
  return denied ? 'Only a team admin can change provider configurations.' : disconnected;
}
