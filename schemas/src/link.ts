/**
 * The link between a daemon and its relay. The daemon dials, then serves; the relay calls:
 *
 *   sync         subscription  SyncInput → SyncUpdate[]
 *   acknowledge  mutation      EventCursor
 *   forward      mutation      ForwardedCall → whatever the machine's procedure returns
 *   subscribe    subscription  ForwardedCall → whatever it yields
 *
 * It also calls `setConfigurations` with the team's whole list. source.ts and usage-link.ts list the rest.
 */
import { z } from 'zod';
import { Caller, Id, Timestamp } from './fields';
import { DialogRecord } from './inbox';
import { LIMITS } from './limits';
import { MachineInfo } from './machine';
import { SessionSummary } from './session';

export const PROTOCOL_VERSION = 1;

export const PEOPLE_SOCKET_PATH = '/ws';
export const MACHINE_SOCKET_PATH = '/ws/agent';

/** Sent with the upgrade, beside `Authorization: Bearer`. A refusal's body is a `Reason`. */
export const LINK_HEADERS = {
  protocol: 'x-drover-protocol',
  /** Made at enrolment and kept on the machine. */
  installation: 'x-drover-installation',
  /** New for each daemon process. It tells a reconnect from a copy of the whole home folder. */
  instance: 'x-drover-instance',
} as const;

export const EventCursor = z.object({
  epoch: Id,
  seq: z
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1),
});
export type EventCursor = z.infer<typeof EventCursor>;

const Numbered = z.object({ seq: EventCursor.shape.seq, at: Timestamp });

/** Something that happened on the machine, kept there until the relay has stored it. */
export const MachineEvent = z.discriminatedUnion('type', [
  /** A call made through the local socket. */
  Numbered.extend({
    type: z.literal('audit'),
    action: z.string().max(128),
    detail: z.record(z.string().max(64), z.union([z.string().max(256), z.boolean()])),
  }),
  /** A dialog closed. It may come again under another number, and the relay keeps the first. */
  Numbered.extend({ type: z.literal('dialog'), dialog: DialogRecord }),
]);
export type MachineEvent = z.infer<typeof MachineEvent>;

export const EVENTS_PER_UPDATE = 200;

/** `stored` is the last event that the relay holds. If the machine cannot continue from it, a new epoch starts. */
export const SyncInput = z.object({ stored: EventCursor.nullable() });

export const SyncUpdate = z.discriminatedUnion('type', [
  /** Always first. The relay drops the sessions that it does not list. */
  z.object({
    type: z.literal('snapshot'),
    info: MachineInfo,
    sessions: z.array(SessionSummary).max(2 * (LIMITS.liveSessions + LIMITS.endedSessions)),
  }),
  z.object({ type: z.literal('session'), session: SessionSummary }),
  z.object({ type: z.literal('sessionRemoved'), sessionId: Id }),
  /** May repeat events that are not yet acknowledged. More follow each acknowledgement. */
  z.object({ type: z.literal('events'), epoch: Id, events: z.array(MachineEvent).max(EVENTS_PER_UPDATE) }),
]);
export type SyncUpdate = z.infer<typeof SyncUpdate>;

const ProcedureCall = z.object({
  path: z.string().max(128),
  type: z.enum(['query', 'mutation', 'subscription']),
  input: z.unknown().optional(),
});

/** The input of the relay's `machine.forward` and `machine.subscribe`. */
export const MachineCall = ProcedureCall.extend({ machineId: z.string().max(64) });
export type MachineCall = z.infer<typeof MachineCall>;

export const ForwardedCall = ProcedureCall.extend({ caller: Caller });
export type ForwardedCall = z.infer<typeof ForwardedCall>;
