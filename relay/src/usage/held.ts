import type { PrismaClient } from '@drover/prisma';
import { SliceMark } from '@drover/schemas/usage-link';
import { inBatches } from '../in-batches';

const MACHINES_PER_QUERY = 50;

/** What the relay has of a session. */
export interface Held {
  revision: number;
  mark: SliceMark | undefined;
  person: string;
  activeAt: number;
  sliceCount: number;
}

interface Wanted {
  machineId: string;
  sessionIds: string[];
}

type Row = Omit<Held, 'mark'> & { place: number; sessionId: string; mark: unknown };

export type ReadHeld = (wanted: Wanted) => Promise<Map<string, Held>>;

/** Reads what is stored of a machine's sessions. The join is lateral for the reason given in sql.ts. */
export const heldReader = (db: PrismaClient): ReadHeld =>
  inBatches(MACHINES_PER_QUERY, async (batch: Wanted[]) => {
    const wanted = JSON.stringify(batch.map((each, place) => ({ ...each, place })));
    const rows = await db.$queryRaw<Row[]>`
      SELECT place, held.* FROM jsonb_to_recordset(${wanted}::text::jsonb)
        AS w(place int, "machineId" text, "sessionIds" text[]),
      LATERAL (
        SELECT "sessionId", revision::float8, mark, person, "activeAt"::float8, "sliceCount" FROM usage_session
        WHERE "machineId" = w."machineId" AND "sessionId" = ANY(w."sessionIds") OFFSET 0
      ) held`;
    const answers = batch.map(() => new Map<string, Held>());
    for (const { place, sessionId, mark, ...row } of rows)
      answers[place]?.set(sessionId, { ...row, mark: SliceMark.safeParse(mark).data });
    return answers;
  });
