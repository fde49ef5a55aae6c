import { restriction } from '@drover/schemas/driving';
import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import { createTRPCUntypedClient, type TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { z } from 'zod';
import type { Machine, Member } from '../fleet/machine';
import { MACHINE_OFFLINE, type MachineLink } from '../link/machine-link';
import type { Connection } from '../people/connection';
import type { Replica } from '../replicas/replicas';

/** Well below the backlog at which a link cuts every terminal that writes to it. */
const BUSY_LINK_BYTES = 6 * 1024 * 1024;
/** Keys, acknowledgements and ordinary calls are under this. */
const SMALL_BYTES = 1024;

export const TOO_FAST: Reason = {
  code: 'LIMIT_EXCEEDED',
  message: 'That is more than can be sent to the machine at once. Wait a few seconds, and send less.',
};

const NamesSession = z.object({ sessionId: z.string() });

/** The way to a machine: its own link, or the connection to the replica that has that. */
export type Route = Pick<MachineLink, 'peer' | 'client'>;

function through({ peer }: Replica, machineId: string): Route {
  const addressed: TRPCLink<AnyTRPCRouter> =
    () =>
    ({ op, next }) =>
      next({ ...op, path: `link.${op.type}`, input: { machineId, path: op.path, input: op.input } });
  return { peer, client: createTRPCUntypedClient({ links: [addressed, peer.link()] }) };
}

export function linkTo(machine: Machine): Route {
  const route = machine.link ?? (machine.replica && through(machine.replica, machine.id));
  if (!machine.online || !route) throw DroverError.from(MACHINE_OFFLINE);
  return route;
}

export function fromMachine(error: unknown): DroverError {
  const { code, message } = reasonOf(error);
  return new DroverError(code, clip(message, LIMITS.pathLength + LIMITS.reasonLength));
}

export interface SessionCall {
  machine: Machine;
  path: string;
  sessionId: string | undefined;
}

export function sessionCall(
  machine: Machine,
  { path, input }: { path: string; input?: unknown },
): SessionCall {
  return { machine, path, sessionId: NamesSession.safeParse(input).data?.sessionId };
}

/** Why the session's owner keeps this person from the call, if they do. It reads only memory. */
export function restrictionOn(
  person: Member,
  { machine, path, sessionId = '' }: SessionCall,
): Reason | undefined {
  const message = restriction({ path, person, machine, session: machine.decided.get(sessionId) });
  return message ? { code: 'SESSION_RESTRICTED', message } : undefined;
}

/** Bulk gives way when a socket is behind. */
export const hasRoom = ({ peer }: Pick<Route, 'peer'>, bytes: number): boolean =>
  bytes <= SMALL_BYTES || peer.socket.bufferedAmount <= BUSY_LINK_BYTES;

/** Everyone shares a machine's link, so each socket has a budget. */
export function maySend(connection: Connection, link: Route, bytes: number): boolean {
  return hasRoom(link, bytes) && connection.budget.take(bytes);
}
