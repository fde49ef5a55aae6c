import type { AuditDetail } from '@drover/schemas/audit';
import type { MachineAccess } from '@drover/schemas/permissions';
import type { Machine } from '../fleet/machine';

/** No account has this id. */
export const NOBODY = '';

/**
 * Where an event happened, as that was then. Making a machine private later does not hide what was done on it,
 * and sharing one does not reveal it.
 */
export interface Place {
  machineId: string;
  machineName: string;
  sessionTitle?: string;
  /** The only person who may read the event, or null for all who may read the log. */
  privateTo: string | null;
}

export const readerOf = ({ visibility, ownerId }: MachineAccess): Place['privateTo'] =>
  visibility === 'shared' ? null : (ownerId ?? NOBODY);

export function placeOn(machine: Machine, { sessionId }: AuditDetail = {}): Place {
  const session = typeof sessionId === 'string' ? machine.sessions.get(sessionId) : undefined;
  return {
    machineId: machine.id,
    machineName: machine.settings.name,
    sessionTitle: session?.title,
    privateTo: readerOf(machine),
  };
}
