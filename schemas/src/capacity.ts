import type { Reason } from './errors';
import type { MachineView } from './machine';

type Capacity = Pick<MachineView, 'name' | 'maxSessions' | 'draining'>;

/** Why a machine with this many running sessions takes no more, or nothing if it has room. */
export function launchRefusal(
  { name, maxSessions, draining }: Capacity,
  running: number,
): Reason | undefined {
  if (draining) {
    return {
      code: 'MACHINE_DRAINING',
      message: `${name} is draining, so it takes no new sessions. Choose another machine, or ask its owner.`,
    };
  }
  if (!maxSessions || running < maxSessions) return undefined;
  const cap = maxSessions === 1 ? '1 session' : `${maxSessions} sessions`;
  return {
    code: 'MACHINE_FULL',
    message: `${name} is capped at ${cap}, and has no room for this one. Stop one there, or choose another machine.`,
  };
}
