import { type AuditEventRow, Prisma, type PrismaClient } from '@drover/prisma';
import type { AuditDetail } from '@drover/schemas/audit';
import { AUDIT_KINDS, type AuditKind, KIND_PREFIXES, REFUSALS } from '@drover/schemas/audit-kinds';
import type { AuditChoices, AuditEvent, AuditPage, AuditQuery, AuditState } from '@drover/schemas/audit-log';
import { actionsSaying } from '@drover/schemas/audit-wording';
import type { Member } from '../fleet/machine';
import { storable } from '../storable';
import { settledId } from './settled';

const { sql, join } = Prisma;
const MAX_SEARCH_WORDS = 8;

const readableBy = ({ teamId, userId }: Member) =>
  sql`"teamId" = ${teamId} AND ("privateTo" IS NULL OR "privateTo" = ${userId})`;

const isAmong = (column: Prisma.Sql, values: string[]) =>
  values.length > 0 ? sql`${column} IN (${join(values)})` : sql`FALSE`;

function ofKind(kind: AuditKind): Prisma.Sql {
  const begins = (each: AuditKind) =>
    join(
      KIND_PREFIXES[each].map((prefix) => sql`starts_with(action, ${prefix})`),
      ' OR ',
    );
  return sql`CASE ${join(
    AUDIT_KINDS.map((each) => sql`WHEN ${begins(each)} THEN ${each}`),
    ' ',
  )} END = ${kind}`;
}

const IS_REFUSAL = isAmong(sql`outcome`, REFUSALS);
const OUTCOMES = {
  ok: sql`outcome = 'ok' AND action <> 'audit.suppress'`,
  refused: sql`${IS_REFUSAL} OR action = 'audit.suppress'`,
  failed: sql`outcome <> 'ok' AND NOT ${IS_REFUSAL}`,
};

const TEXT = sql`lower(concat_ws(' ', action, outcome, "actorName", "machineName", "sessionTitle",
  (SELECT string_agg(value, ' ') FROM jsonb_each_text(detail))))`;

const saying = (word: string) =>
  sql`${isAmong(sql`action`, actionsSaying(word))} OR strpos(${TEXT}, lower(${word})) > 0`;

function conditions(query: AuditQuery): Prisma.Sql[] {
  const { actor, kind, machine, outcome, from, to, search = '', after, cursor } = storable(query);
  const given = <T>(value: T | null | undefined, condition: (value: T) => Prisma.Sql) =>
    value === undefined || value === null ? [] : [condition(value)];
  const time = (ms: number) => sql`${new Date(ms).toISOString()}::text::timestamp`;
  return [
    ...given(actor, (id) => sql`CASE "actorKind" WHEN 'user' THEN "actorId" ELSE "actorKind" END = ${id}`),
    ...given(kind, ofKind),
    ...given(machine, (id) => sql`"machineId" = ${id}`),
    ...given(outcome, (each) => OUTCOMES[each]),
    ...given(from, (ms) => sql`at >= ${time(ms)}`),
    ...given(to, (ms) => sql`at < ${time(ms)}`),
    ...given(after, (id) => sql`id > ${id}::bigint`),
    ...given(cursor, (id) => sql`id < ${id}::bigint`),
    ...search.split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS).map(saying),
  ].map((condition) => sql`(${condition})`);
}

function eventOf(row: AuditEventRow): AuditEvent {
  const { machineId, action, outcome } = row;
  const { sessionId, machineId: _, ...detail } = row.detail as AuditDetail;
  return {
    id: Number(row.id),
    at: row.at.getTime(),
    actor: { kind: row.actorKind, id: row.actorId, name: row.actorName },
    action,
    outcome,
    machine: machineId === null ? null : { id: machineId, name: row.machineName },
    session: typeof sessionId === 'string' ? { id: sessionId, title: row.sessionTitle } : null,
    private: row.privateTo !== null,
    detail,
  };
}

/** In the order in which they were stored, which a machine's clock cannot change. */
export async function readEvents(db: PrismaClient, reader: Member, query: AuditQuery): Promise<AuditPage> {
  const settled = query.after === undefined ? [] : [sql`id <= ${await settledId(db)}::bigint`];
  const rows = await db.$queryRaw<AuditEventRow[]>`
    SELECT * FROM audit_event WHERE ${join([readableBy(reader), ...conditions(query), ...settled], ' AND ')}
    ORDER BY id DESC LIMIT ${query.limit + 1}`;
  const events = rows.slice(0, query.limit).map(eventOf);
  return { events, next: rows.length > query.limit ? (events.at(-1)?.id ?? null) : null };
}

export async function readChoices(db: PrismaClient, reader: Member): Promise<AuditChoices> {
  const lastNamed = (id: Prisma.Sql, name: Prisma.Sql, where: Prisma.Sql) =>
    db.$queryRaw<AuditChoices['people']>`
      SELECT ${id} AS id, ${name} AS name FROM audit_event WHERE id IN (
        SELECT max(id) FROM audit_event WHERE ${readableBy(reader)} AND ${name} IS NOT NULL AND ${where} GROUP BY ${id}
      ) ORDER BY lower(${name})`;
  return {
    people: await lastNamed(sql`"actorId"`, sql`"actorName"`, sql`"actorKind" = 'user'`),
    machines: await lastNamed(sql`"machineId"`, sql`"machineName"`, sql`TRUE`),
  };
}

export async function readState(db: PrismaClient, reader: Member): Promise<AuditState> {
  const { events } = await readEvents(db, reader, { limit: 1 });
  const team = await db.organization.findUnique({ where: { id: reader.teamId } });
  return { newestId: events[0]?.id ?? null, retentionDays: team?.auditRetentionDays ?? null };
}
