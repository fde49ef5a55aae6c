import { launchRefusal } from '@drover/schemas/capacity';
import { runningOn } from '../fleet/derived';
import type { Fleet } from '../fleet/fleet';
import type { Launch } from './plan';
import type { Attempts } from './use-launches';

/** Why its machine would refuse a launch, once those before it have taken their places. */
export function noRoomFor(
  { key, machine, turn }: Launch,
  { launches, attempts, sessions }: { launches: Launch[]; attempts: Attempts; sessions: Fleet['sessions'] },
): string | undefined {
  // Any other may be one of the running sessions, and repeating it is never refused.
  const isNew = (each: string) => (attempts[each]?.state ?? 'refused') === 'refused';
  if (!machine || !isNew(key)) return undefined;
  const ahead = launches.filter((each) => each.machine === machine && each.turn < turn && isNew(each.key));
  return launchRefusal(machine, runningOn(sessions, machine.id) + ahead.length)?.message;
}

export function notReady({ machine, provider, asked }: Launch): string | undefined {
  if (!machine) return 'Choose a machine.';
  if (provider) return provider.unavailable?.message;
  if (!machine.online) return `${machine.name} is offline.`;
  return asked
    ? `${machine.name} does not offer ${asked}. Choose another provider.`
    : 'Choose a provider that is ready.';
}
