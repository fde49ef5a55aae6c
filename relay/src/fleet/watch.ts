import { setImmediate as nextTurn } from 'node:timers/promises';
import { toColumns } from '@drover/schemas/columns';
import type { FleetChange, FleetSession } from '@drover/schemas/machine';
import { Feed } from '@drover/schemas/wire/feed';
import { z } from 'zod';
import type { Fleet } from './fleet';
import type { Machine, Member } from './machine';
import { gather } from './pace';

/** Machines and sessions in one message. Writing that many holds up a keystroke for a few milliseconds. */
const PAGE = 1000;

export const WatchInput = z.object({
  machineId: z.string().max(64).optional(),
  paged: z.boolean().optional(),
  packed: z.boolean().optional(),
});

const sessionsOf = (machine: Machine): FleetSession[] =>
  [...machine.sessions.values()].map((session) => ({ ...session, machineId: machine.id }));

/** What one person may see of the fleet: a snapshot, then batches of what changed since. */
export async function* watchFleet(
  fleet: Fleet,
  member: Member,
  { machineId: only, paged, packed, signal }: z.infer<typeof WatchInput> & { signal?: AbortSignal },
): AsyncGenerator<FleetChange[]> {
  const feed = new Feed<FleetChange>(signal);
  const machines = only === undefined ? fleet.visibleTo(member) : [fleet.find(member, only)];
  const shown = new Set(machines);

  function sessionChanged({ id: machineId, sessions }: Machine, sessionId: string): void {
    const session = sessions.get(sessionId);
    feed.put(
      `session ${machineId} ${sessionId}`,
      session
        ? { type: 'session', session: { ...session, machineId } }
        : { type: 'sessionRemoved', machineId, sessionId },
    );
  }

  // Going and coming have keys of their own, so that coalescing keeps a machine ahead of its sessions.
  function machineChanged(machine: Machine): void {
    if (!machine.isVisibleTo(member)) {
      if (shown.delete(machine))
        feed.put(`gone ${machine.id}`, { type: 'machineRemoved', machineId: machine.id });
      return;
    }
    const isNew = !shown.has(machine);
    shown.add(machine);
    feed.put(`${isNew ? 'come' : 'changed'} ${machine.id}`, { type: 'machine', machine: machine.view() });
    if (isNew) for (const sessionId of machine.sessions.keys()) sessionChanged(machine, sessionId);
  }

  /** Takes machines off the list, as they are now. */
  function takePage(): FleetChange {
    let count = 0;
    for (let size = 0; count < machines.length && (size < PAGE || !paged); count++)
      size += 1 + (machines[count]?.sessions.size ?? 0);
    const taken = machines.splice(0, count).filter((each) => each.isVisibleTo(member));
    const [views, sessions] = [taken.map((each) => each.view()), taken.flatMap(sessionsOf)];
    const isLast = machines.length === 0;
    return packed
      ? { type: 'packedPage', machines: toColumns(views), sessions: toColumns(sessions), isLast }
      : { type: isLast ? 'snapshot' : 'snapshotPage', machines: views, sessions };
  }

  // Listening starts before the first page is read, so whatever changes between pages follows them.
  const stop = fleet.listen(member.teamId, (machine, sessionId) => {
    if (machine.id !== (only ?? machine.id)) return;
    if (sessionId === undefined) machineChanged(machine);
    else if (shown.has(machine)) sessionChanged(machine, sessionId);
  });
  try {
    do {
      yield [takePage()];
      if (machines.length > 0) await nextTurn();
    } while (machines.length > 0);
    // Or what changed during the pages would have the watcher redraw before it had drawn.
    await gather(shown.size);
    for await (const changes of feed) {
      yield changes;
      await gather(shown.size);
    }
  } finally {
    stop();
  }
}
