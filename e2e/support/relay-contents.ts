import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inRepo } from './programs';
import type { TestRelay } from './relay';

/** Every row of every table as JSON, and the log. The relay is restarted, since one process has the database. */
export async function relayContents(relay: TestRelay): Promise<{ rows: string; log: string }> {
  await relay.process.kill();
  const log = relay.process.output;
  const { PGlite } = createRequire(inRepo('prisma/package.json'))('@electric-sql/pglite');
  const database = await PGlite.create(join(relay.dir, 'home/relay/database/postgres'));
  const tables = await database.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const rows = {};
  for (const { tablename } of tables.rows)
    rows[tablename] = (await database.query(`SELECT * FROM "${tablename}"`)).rows;
  await database.close();
  await relay.start();
  const readable = (_key, value) =>
    value instanceof Uint8Array
      ? Buffer.from(value).toString()
      : typeof value === 'bigint'
        ? `${value}`
        : value;
  return { rows: JSON.stringify(rows, readable), log };
}
