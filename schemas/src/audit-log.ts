/**
 * Reading a team's audit log.
 *
 *   audit.list          query         AuditQuery → AuditPage, newest first
 *   audit.choices       query         → AuditChoices
 *   audit.watch         subscription  → AuditState, now and when it changes, once a second at most
 *   audit.setRetention  mutation      RetentionInput
 */
import { z } from 'zod';
import type { AuditDetail } from './audit';
import { AUDIT_KINDS, AUDIT_OUTCOMES, RETENTION_DAYS } from './audit-kinds';
import { Timestamp } from './fields';

const EventId = z.number().int().min(0);

export const AuditQuery = z.strictObject({
  /** A person's id, or `local`, `operator` or `machine` for all actors of that kind. */
  actor: z.string().max(128).optional(),
  kind: z.enum(AUDIT_KINDS).optional(),
  /** Its id. Unlike a `machineId`, it may be of a machine that has been revoked. */
  machine: z.string().max(64).optional(),
  outcome: z.enum(AUDIT_OUTCOMES).optional(),
  /** From this time on, and before `to`. */
  from: Timestamp.optional(),
  to: Timestamp.optional(),
  /** Every word must be found, in any letter case. */
  search: z.string().max(200).optional(),
  /** Only events with a higher id: those stored since that one. */
  after: EventId.optional(),
  limit: z.number().int().min(1).max(1000).default(100),
  cursor: EventId.nullish(),
  /** TanStack Query sends it with each page. */
  direction: z.literal('forward').optional(),
});
export type AuditQuery = z.infer<typeof AuditQuery>;
export type AuditFilter = Omit<AuditQuery, 'limit' | 'cursor' | 'direction'>;

const { min, max } = RETENTION_DAYS;
const IN_RANGE = `Keep events for ${min} to ${max} whole days`;
/** Null keeps events for good. */
export const RetentionInput = z.strictObject({
  days: z.number(IN_RANGE).int(IN_RANGE).min(min, IN_RANGE).max(max, IN_RANGE).nullable(),
});

/** Names are as they were at the time. */
export interface AuditEvent {
  id: number;
  /** By the machine's clock, for what happened on the machine. */
  at: number;
  actor: { kind: string; id: string | null; name: string | null };
  action: string;
  /** `ok`, or the reason code with which it failed or was refused. */
  outcome: string;
  machine: { id: string; name: string | null } | null;
  session: { id: string; title: string | null } | null;
  /** Set when it happened on the reader's private machine, so that nobody else is shown it. */
  private: boolean;
  detail: AuditDetail;
}

export interface AuditPage {
  events: AuditEvent[];
  /** The `cursor` for older events, if there are any. */
  next: number | null;
}

/** Everyone and every machine in the log, including those that have left. */
export interface AuditChoices {
  people: { id: string; name: string }[];
  machines: { id: string; name: string }[];
}

export interface AuditState {
  newestId: number | null;
  retentionDays: number | null;
}
