/**
 * Among replicas, each link of a machine takes a number from the database. The replica with the highest
 * holds the machine: only it stores and tells what the machine reports, even after the link has closed.
 */
import type { MachineRow, Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { inBatches } from '../in-batches';
import type { Machine } from './machine';

const LINKS_PER_QUERY = 200;
/** Well under the pool's size, so that a fleet with a backlog leaves connections for those that are dialling. */
const WRITES_AT_ONCE = 3;

type Numbered = Pick<MachineRow, 'id' | 'linkNumber' | 'revokedAt' | 'eventEpoch' | 'eventSeq'>;

export type Holding = Pick<Machine, 'id' | 'linkNumber'>;

export const movedOn = () => new DroverError('CONNECTION_LOST', 'The machine has connected again since.');

/** Numbers a machine's new link. It waits for any write of the last holder's, so the row that it gives is final. */
export const linkNumberer = (db: PrismaClient) =>
  inBatches(LINKS_PER_QUERY, async (ids: string[]) => {
    const rows = await db.$queryRaw<Numbered[]>`
      UPDATE machine SET "linkNumber" = "linkNumber" + 1
      WHERE id IN (SELECT id FROM machine WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE)
      RETURNING id, "linkNumber", "revokedAt", "eventEpoch", "eventSeq"`;
    return ids.map((id) => rows.find((row) => row.id === id));
  });

/** The ids of those that this replica still holds. Nobody can take them until the transaction ends. */
export async function lockHeld(tx: Prisma.TransactionClient, machines: Holding[]): Promise<Set<string>> {
  const claims = JSON.stringify(machines.map(({ id, linkNumber }) => ({ id, linkNumber })));
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM machine JOIN jsonb_to_recordset(${claims}::text::jsonb) AS c(id text, "linkNumber" int)
      USING (id, "linkNumber")
    ORDER BY id FOR NO KEY UPDATE OF machine`;
  return new Set(rows.map(({ id }) => id));
}

/** The last write of each line. A machine has one of usage and one of events waiting at most. */
const lines = new WeakMap<PrismaClient, Promise<unknown>[]>();

/** A transaction on what one machine reported. It runs beside others, and fails if the machine has moved. */
export function whileHolding<T>(
  db: PrismaClient,
  { id, linkNumber }: Holding,
  write: (tx: Prisma.TransactionClient) => Promise<T>,
): Promise<T> {
  const transact = () =>
    db.$transaction(
      async (tx) => {
        if ((await lockHeld(tx, [{ id, linkNumber }])).size === 0) throw movedOn();
        return write(tx);
      },
      { isolationLevel: 'ReadCommitted' },
    );
  const [ahead, ...others] = lines.get(db) ?? Array.from({ length: WRITES_AT_ONCE }, () => Promise.resolve());
  const done = Promise.resolve(ahead).then(transact);
  lines.set(db, [...others, done.catch(() => {})]);
  return done;
}
