import { MIGRATIONS_DIR } from '../bundling';
import { PrismaClient } from '../generated/client';
import { migrateWith } from '../migrations/apply';
import { type Database, TRANSACTION_OPTIONS } from '../open';
import { postgresAdapter, type Unavailable } from './adapter';
import { createPool, withConnection } from './connections';
import { checkSuitable, transactOn } from './session';

interface Options {
  /** The most that this process keeps open. */
  connections: number;
  unavailable: Unavailable;
}

/** Connects to a PostgreSQL server, and migrates the database. Any number of processes may do so at once. */
export async function openPostgres(url: string, { connections, unavailable }: Options): Promise<Database> {
  await withConnection(url, async (connection) => {
    await checkSuitable(connection);
    await migrateWith(connection, MIGRATIONS_DIR);
  });
  const pool = createPool(url, connections);
  const client = new PrismaClient({
    adapter: postgresAdapter(pool, unavailable),
    transactionOptions: TRANSACTION_OPTIONS,
  });
  let closing: Promise<void> | undefined;
  return {
    client,
    transact: transactOn(url),
    // The pool dials again by itself, so no outage is final.
    failed: new Promise(() => {}),
    close: () => {
      closing ??= client.$disconnect().finally(() => pool.end());
      return closing;
    },
  };
}
