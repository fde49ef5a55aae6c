import { MIGRATIONS_DIR } from '../bundling';
import { PrismaClient } from '../generated/client';
import { migrateWith } from '../migrations/apply';
import { type Database, TRANSACTION_OPTIONS } from '../open';
import { postgresAdapter, type Unavailable } from './adapter';
import { createPool, withConnection } from './connections';
import { checkSuitable, transactOn } from './session';

interface Options {
  /** The most that this process keeps open, from 2 up. */
  connections: number;
  unavailable: Unavailable;
}

/** Connects to a PostgreSQL server, and migrates the database. Any number of processes may do so at once. */
export async function openPostgres(url: string, { connections, unavailable }: Options): Promise<Database> {
  await withConnection(url, async (connection) => {
    await checkSuitable(connection);
    await migrateWith(connection, MIGRATIONS_DIR);
  });
  const forTurns = Math.ceil(connections / 5);
  const pools = { turns: createPool(url, forTurns), others: createPool(url, connections - forTurns) };
  const client = new PrismaClient({
    adapter: postgresAdapter(pools, unavailable),
    transactionOptions: TRANSACTION_OPTIONS,
  });
  let closing: Promise<void> | undefined;
  return {
    client,
    transact: transactOn(url),
    // The pool dials again by itself, so no outage is final.
    failed: new Promise(() => {}),
    close: () => {
      closing ??= client.$disconnect().finally(() => Promise.all([pools.turns.end(), pools.others.end()]));
      return closing;
    },
  };
}
