/**
 * Among replicas, each link of a machine takes a number from the database. The replica with the highest
 * holds the machine: only it stores and tells what the machine reports, even after the link has closed.
 */
import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Machine } from './machine';

export type Holding = Pick<Machine, 'id' | 'linkNumber'>;

export const movedOn = () => new DroverError('CONNECTION_LOST', 'The machine has connected again since.');

/** It waits for any write of the last holder's that is under way, so the row that it gives is final. */
export function numberLink(db: PrismaClient, id: string) {
  return db.machine.update({ where: { id }, data: { linkNumber: { increment: 1 } } });
}

/** The ids of those that this replica still holds. Nobody can take them until the transaction ends. */
export async function lockHeld(tx: Prisma.TransactionClient, machines: Holding[]): Promise<Set<string>> {
  const claims = JSON.stringify(machines.map(({ id, linkNumber }) => ({ id, linkNumber })));
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM machine JOIN jsonb_to_recordset(${claims}::text::jsonb) AS c(id text, "linkNumber" int)
      USING (id, "linkNumber")
    ORDER BY id FOR NO KEY UPDATE OF machine`;
  return new Set(rows.map(({ id }) => id));
}

/** A transaction on what one machine reported. It runs beside others, and fails if the machine has moved. */
export function whileHolding<T>(
  db: PrismaClient,
  { id, linkNumber }: Holding,
  write: (tx: Prisma.TransactionClient) => Promise<T>,
): Promise<T> {
  return db.$transaction(
    async (tx) => {
      if ((await lockHeld(tx, [{ id, linkNumber }])).size === 0) throw movedOn();
      return write(tx);
    },
    { isolationLevel: 'ReadCommitted' },
  );
}
