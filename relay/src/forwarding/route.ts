import { restriction } from '@drover/schemas/driving';
import { DroverError, type Reason } from '@drover/schemas/errors';
import type { Machine, Member } from '../fleet/machine';
import { MACHINE_OFFLINE, type MachineLink } from '../link/machine-link';
import type { Connection } from '../people/connection';

/** Well below the backlog at which a link cuts every terminal that writes to it. */
const BUSY_LINK_BYTES = 6 * 1024 * 1024;
/** Keys, acknowledgements and ordinary calls are under this. */
const SMALL_BYTES = 1024;

export const TOO_FAST: Reason = {
  code: 'LIMIT_EXCEEDED',
  message: 'That is more than can be sent to the machine at once. Wait a few seconds, and send less.',
};

export function linkTo(machine: Machine): MachineLink {
  if (!machine.online || !machine.link) throw DroverError.from(MACHINE_OFFLINE);
  return machine.link;
}

export interface SessionCall {
  machine: Machine;
  path: string;
  sessionId: string | undefined;
}

/** Why the session's owner keeps this person from the call, if they do. It reads only memory. */
export function restrictionOn(
  person: Member,
  { machine, path, sessionId = '' }: SessionCall,
): Reason | undefined {
  const message = restriction({ path, person, machine, session: machine.decided.get(sessionId) });
  return message ? { code: 'SESSION_RESTRICTED', message } : undefined;
}

/** Everyone shares a machine's link, so each socket has a budget, and bulk gives way when the link is behind. */
export function maySend(connection: Connection, link: MachineLink, bytes: number): boolean {
  if (bytes > SMALL_BYTES && link.peer.socket.bufferedAmount > BUSY_LINK_BYTES) return false;
  return connection.budget.take(bytes);
}
