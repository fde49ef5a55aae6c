import type { PGlite } from '@electric-sql/pglite';
import { loadMigrationFiles, type MigrateDBConfig, migrate } from 'postgres-migrations';

type Query = string | { text: string; values: unknown[] };

/** Runs the migrations that are new to the database, each in a transaction. Refuses edited ones. */
export async function applyMigrations(pglite: PGlite, migrationsDir: string): Promise<void> {
  const client = {
    query: async (query: Query) =>
      typeof query === 'string' ? (await pglite.exec(query)).at(-1) : pglite.query(query.text, query.values),
  };
  await migrate({ client } as unknown as MigrateDBConfig, migrationsDir);

  const { rows } = await pglite.query('SELECT id FROM migrations');
  if (rows.length > (await loadMigrationFiles(migrationsDir)).length) {
    throw new Error('A newer version of Drover has migrated this database. Upgrade Drover to open it.');
  }
}
