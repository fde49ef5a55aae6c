import { loadMigrationFiles } from 'postgres-migrations';
import { MIGRATIONS_DIR } from '../bundling';
import { quoted, type Sql } from './session';

export type Migration = Awaited<ReturnType<typeof loadMigrationFiles>>[number];

/** In order. The first is the library's own, which makes the table that lists them. */
export const knownMigrations = (): Promise<Migration[]> => loadMigrationFiles(MIGRATIONS_DIR);

/** What these migrations create, so that nothing of anyone else's is backed up or dropped. */
export function createdBy(migrations: Migration[], kind: 'TABLE' | 'TYPE' | 'FUNCTION'): string[] {
  const creations = new RegExp(`^CREATE (?:UNLOGGED )?${kind} "?(\\w+)"?\\s*(?:\\(|AS)`, 'gm');
  const names = migrations.flatMap(({ sql }) => [...sql.matchAll(creations)].map(([, name = '']) => name));
  return [...new Set(names)];
}

export interface Column {
  name: string;
  type: string;
  /** The sequence that numbers it, if one does. */
  sequence: string;
}

/** Empty if there is no such table. */
export async function columnsOf(sql: Sql, table: string): Promise<Column[]> {
  const rows = await sql(
    `SELECT attname::text, format_type(atttypid, atttypmod), coalesce(pg_get_serial_sequence($1, attname), '')
     FROM pg_attribute WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped ORDER BY attnum`,
    quoted(table),
  );
  return rows.map(([name = '', type = '', sequence = '']) => ({ name, type, sequence }));
}
