import { setTimeout as sleep } from 'node:timers/promises';
import type { PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';

const WAIT = { pollMs: 20, maxPolls: 1000 };

async function openWriters(db: PrismaClient): Promise<string[]> {
  const rows = await db.$queryRaw<{ writer: string }[]>`
    SELECT virtualtransaction AS writer FROM pg_locks
    WHERE relation = 'audit_event'::regclass AND mode = 'RowExclusiveLock'
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  return rows.map(({ writer }) => writer);
}

/**
 * The id up to which no more events can appear. PostgreSQL's writers commit in any order, so a reader who
 * went on from the newest that it could see would skip an earlier one for good. No writer is held up.
 */
export async function settledId(db: PrismaClient): Promise<number> {
  const { _max } = await db.auditEvent.aggregate({ _max: { id: true } });
  let earlier = await openWriters(db);
  for (let polls = 0; earlier.length > 0; polls++) {
    if (polls === WAIT.maxPolls)
      throw new DroverError('TIMEOUT', 'The log is still being written. Try again.');
    await sleep(WAIT.pollMs);
    earlier = (await openWriters(db)).filter((writer) => earlier.includes(writer));
  }
  return Number(_max.id ?? 0);
}
