/** What takes a pass over the whole fleet. It is worked out once for each change, however many rows ask. */
import { isWaiting } from '@drover/schemas/dialogs';
import { hasEnded } from '@drover/schemas/status';
import { compareNames } from '../ui/compare-names';
import type { Fleet } from './fleet';

export function derived<From extends object, Value extends object>(
  derive: (from: From) => Value,
): (from: From) => Value {
  const known = new WeakMap<From, Value>();
  return (from) => {
    const value = known.get(from) ?? derive(from);
    known.set(from, value);
    return value;
  };
}

/** Online ones first, then by name. */
export const inOrder = derived((machines: Fleet['machines']) =>
  [...machines.values()].sort((a, b) => Number(b.online) - Number(a.online) || compareNames(a.name, b.name)),
);

export const waitingIn = derived((sessions: Fleet['sessions']) => [...sessions.values()].filter(isWaiting));

const runningCounts = derived((sessions: Fleet['sessions']) => {
  const counts = new Map<string, number>();
  for (const { machineId, status } of sessions.values())
    if (!hasEnded(status)) counts.set(machineId, (counts.get(machineId) ?? 0) + 1);
  return counts;
});

export function runningOn(sessions: Fleet['sessions'], machineId: string): number {
  return runningCounts(sessions).get(machineId) ?? 0;
}
