import type { Prisma } from '@drover/prisma';
import { storable } from '../storable';
import { asReported } from './driving';
import type { Machine } from './machine';
import { summaryRow } from './stored-summaries';

export interface Unsaved {
  row: boolean;
  sessions: Set<string> | 'all';
}

/** Small, so that no query holds up a keystroke. */
const ROWS_PER_QUERY = 200;

/** Each statement takes the rows of all the machines as one JSON value: a statement costs far more than a row. */
export async function saveMachines(tx: Prisma.TransactionClient, batch: [Machine, Unsaved][]): Promise<void> {
  const rows = batch
    .filter(([, { row }]) => row)
    .map(([{ id, info, lastSeenAt }]) => ({
      id,
      info: storable(info),
      lastSeenAt,
    }));
  if (rows.length > 0) {
    await tx.$executeRaw`
      UPDATE machine SET info = r.info, "lastSeenAt" = to_timestamp(r."lastSeenAt" / 1000) AT TIME ZONE 'UTC'
      FROM jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) AS r(id text, info jsonb, "lastSeenAt" float8)
      WHERE machine.id = r.id AND machine.id = ANY(${rows.map(({ id }) => id)}::text[])`;
  }

  const summaries: Prisma.SessionSummaryCreateManyInput[] = [];
  for (const [machine, { sessions }] of batch) {
    const machineId = machine.id;
    const ids = [...(sessions === 'all' ? machine.sessions.keys() : sessions)];
    if (sessions === 'all' || ids.some((id) => !machine.sessions.has(id))) await dropGone(tx, machine);
    for (const session of ids.flatMap((id) => machine.sessions.get(id) ?? []))
      summaries.push(summaryRow(machineId, asReported(session)));
  }
  while (summaries.length > 0) {
    await tx.$executeRaw`
      INSERT INTO session_summary ("machineId", id, format, summary, "lastLine", "dialogExcerpt", "storedAt")
      SELECT *, now() AT TIME ZONE 'UTC' FROM jsonb_to_recordset(${JSON.stringify(summaries.splice(0, ROWS_PER_QUERY))}::text::jsonb)
        AS r("machineId" text, id text, format int, summary jsonb, "lastLine" text, "dialogExcerpt" text)
      ON CONFLICT ("machineId", id) DO UPDATE SET (format, summary, "lastLine", "dialogExcerpt", "storedAt") =
        (excluded.format, excluded.summary, excluded."lastLine", excluded."dialogExcerpt", excluded."storedAt")`;
  }
}

async function dropGone(tx: Prisma.TransactionClient, machine: Machine): Promise<void> {
  const { id: machineId, sessions, decided } = machine;
  await tx.sessionSummary.deleteMany({ where: { machineId, id: { notIn: [...sessions.keys()] } } });
  const kept = [...sessions.keys(), ...decided.keys()];
  await tx.sessionDriving.deleteMany({ where: { machineId, sessionId: { notIn: kept } } });
}
