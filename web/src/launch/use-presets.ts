import type { Preset } from '@drover/schemas/preset';
import { relayClient } from '../relay/clients';
import { type Live, type Subscribe, useLive } from '../relay/live';

const subscribe: Subscribe<Preset[]> = (observer) => relayClient.presets.watch.subscribe(undefined, observer);

export function usePresets(): Live<Preset[]> {
  return useLive(subscribe);
}
