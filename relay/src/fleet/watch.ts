import type { FleetChange, FleetSession } from '@drover/schemas/machine';
import { Feed } from '@drover/schemas/wire/feed';
import type { Fleet } from './fleet';
import type { Machine, Member } from './machine';

const sessionsOf = (machine: Machine): FleetSession[] =>
  [...machine.sessions.values()].map((session) => ({ ...session, machineId: machine.id }));

/** What one person may see of the fleet: a snapshot, then batches of what changed since. */
export async function* watchFleet(
  fleet: Fleet,
  member: Member,
  signal?: AbortSignal,
): AsyncGenerator<FleetChange[]> {
  const feed = new Feed<FleetChange>(signal);
  const machines = fleet.visibleTo(member);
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

  // Listening starts in the same turn as the snapshot is taken, so nothing falls between them.
  const stop = fleet.listen(member.teamId, (machine, sessionId) => {
    if (sessionId === undefined) machineChanged(machine);
    else if (shown.has(machine)) sessionChanged(machine, sessionId);
  });
  try {
    yield [
      {
        type: 'snapshot',
        machines: machines.map((each) => each.view()),
        sessions: machines.flatMap(sessionsOf),
      },
    ];
    yield* feed;
  } finally {
    stop();
  }
}
