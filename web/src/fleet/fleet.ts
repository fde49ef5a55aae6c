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

export function applyChanges(fleet: Fleet, changes: FleetChange[]): Fleet {
  let machines = fleet.machines;
  let sessions = new Map(fleet.sessions);
  for (const change of changes) {
    switch (change.type) {
      case 'snapshot':
        machines = new Map(change.machines.map((machine) => [machine.id, machine]));
        sessions = new Map(change.sessions.map((session) => [sessionKey(session), session]));
        break;
      case 'machine':
        machines = new Map(machines).set(change.machine.id, change.machine);
        break;
      case 'machineRemoved':
        machines = new Map([...machines].filter(([id]) => id !== change.machineId));
        sessions = new Map([...sessions].filter(([, session]) => session.machineId !== change.machineId));
        break;
      case 'session':
        sessions.set(sessionKey(change.session), change.session);
        break;
      case 'sessionRemoved':
        sessions.delete(sessionKey({ machineId: change.machineId, id: change.sessionId }));
        break;
    }
  }
  return { machines, sessions };
}
