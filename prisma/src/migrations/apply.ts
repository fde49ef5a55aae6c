import type { PGlite } from '@electric-sql/pglite';
import type { Client } from 'pg';
import { loadMigrationFiles, migrate } from 'postgres-migrations';

type Query = string | { text: string; values: unknown[] };

/** Runs the migrations that are new to the database, each in a transaction, under a lock. Refuses edited ones. */
export async function migrateWith(client: Client, migrationsDir: string): Promise<void> {
  await migrate({ client }, migrationsDir);

  const { rows } = await client.query('SELECT id FROM migrations');
  if (rows.length > (await loadMigrationFiles(migrationsDir)).length) {
    throw new Error('A newer version of Drover has migrated this database. Upgrade Drover to open it.');
  }
}

export function applyMigrations(pglite: PGlite, migrationsDir: string): Promise<void> {
  const client = {
    query: async (query: Query) =>
      typeof query === 'string' ? (await pglite.exec(query)).at(-1) : pglite.query(query.text, query.values),
  };
  return migrateWith(client as unknown as Client, migrationsDir);
}
