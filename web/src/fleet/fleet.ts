import { fromColumns } from '@drover/schemas/columns';
import type { FleetChange, FleetSession, MachineView } from '@drover/schemas/machine';

export interface Fleet {
  machines: ReadonlyMap<string, MachineView>;
  /** By `sessionKey`. */
  sessions: ReadonlyMap<string, FleetSession>;
}

export interface SessionAddress {
  machineId: string;
  id: string;
}

/** Clients choose session ids, so one is unique only on its machine. */
export function sessionKey({ machineId, id }: SessionAddress): string {
  return `${machineId}/${id}`;
}

/** A map that no change touches stays the same object, so that what is derived from it is kept. */
export function applyChanges(fleet: Fleet, changes: FleetChange[]): Fleet {
  let ownMachines: Map<string, MachineView> | undefined;
  let ownSessions: Map<string, FleetSession> | undefined;
  const machines = () => (ownMachines ??= new Map(fleet.machines));
  const sessions = () => (ownSessions ??= new Map(fleet.sessions));
  for (const change of changes) {
    switch (change.type) {
      case 'snapshot':
        ownMachines = new Map(change.machines.map((machine) => [machine.id, machine]));
        ownSessions = new Map(change.sessions.map((session) => [sessionKey(session), session]));
        break;
      case 'machine':
        machines().set(change.machine.id, change.machine);
        break;
      case 'machineRemoved':
        machines().delete(change.machineId);
        for (const [key, { machineId }] of sessions())
          if (machineId === change.machineId) sessions().delete(key);
        break;
      case 'session':
        sessions().set(sessionKey(change.session), change.session);
        break;
      case 'sessionRemoved':
        sessions().delete(sessionKey({ machineId: change.machineId, id: change.sessionId }));
        break;
    }
  }
  return { machines: ownMachines ?? fleet.machines, sessions: ownSessions ?? fleet.sessions };
}

/** Joins a snapshot's pages, and passes it on only when it is whole, so that no count is ever of a part. */
export function joiningPages(receive: (changes: FleetChange[]) => void): (changes: FleetChange[]) => void {
  const pages: Extract<FleetChange, { type: 'snapshotPage' | 'snapshot' }>[] = [];
  return (changes) => {
    const [first] = changes;
    const page = first?.type === 'packedPage' ? unpacked(first) : first;
    if (page?.type !== 'snapshotPage' && page?.type !== 'snapshot') return receive(changes);
    pages.push(page);
    if (page.type === 'snapshotPage') return;
    const machines = pages.flatMap((each) => each.machines);
    receive([{ type: 'snapshot', machines, sessions: pages.splice(0).flatMap((each) => each.sessions) }]);
  };
}

function unpacked({ machines, sessions, isLast }: Extract<FleetChange, { type: 'packedPage' }>): FleetChange {
  const type = isLast ? 'snapshot' : 'snapshotPage';
  return { type, machines: fromColumns(machines), sessions: fromColumns(sessions) };
}
