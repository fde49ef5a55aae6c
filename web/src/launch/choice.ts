import type { MachineView } from '@drover/schemas/machine';
import type { ProviderInfo } from '@drover/schemas/provider';
import { Shelf } from '../browser/storage';

export interface LaunchChoice {
  provider?: string;
  folder?: string;
  model?: string;
  thinkingLevel?: string;
}

/** What each person last launched, by machine, and on which machine. */
export const lastChoices = (userId: string) => new Shelf<LaunchChoice>(`launch.${userId}`);
export const lastMachines = new Shelf<string>('launch-machine');

export function pickMachine(machines: MachineView[], last: string | undefined): MachineView | undefined {
  const online = machines.filter((machine) => machine.online);
  return online.find(({ id }) => id === last) ?? online[0] ?? machines[0];
}

/** What was asked for, even if it is unavailable, so that nobody launches another by mistake. */
export function pickProvider(
  providers: ProviderInfo[],
  wish: { asked?: string; last?: string },
): ProviderInfo | undefined {
  if (wish.asked) return providers.find(({ type }) => type === wish.asked);
  const ready = providers.filter(({ unavailable }) => !unavailable);
  return ready.find(({ type }) => type === wish.last) ?? ready[0];
}

/** What the form offers for a provider. Null suggestions are of something that it does not take. */
export function offersOf(provider: ProviderInfo | undefined) {
  const { capabilities, readiness, modelOptions = null, thinkingLevelOptions = null } = provider ?? {};
  const takesModel = modelOptions !== null && capabilities?.model_selection !== 'unsupported';
  return {
    prompt: capabilities?.start_turn !== 'unsupported',
    models: takesModel ? [...new Set([...(readiness?.models ?? []), ...modelOptions])] : null,
    thinkingLevels: capabilities?.reasoning_controls === 'unsupported' ? null : thinkingLevelOptions,
  };
}
