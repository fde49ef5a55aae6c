import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { MIGRATIONS_DIR } from '../src/bundling';
import { diffSchemas, MIGRATED_SCHEMA_FILE, SCHEMA_FILE } from '../src/migrations/diff';

const name = process.argv[2] ?? '';
if (!/^[a-z][a-z0-9-]*$/.test(name)) {
  console.error('Name the migration in lower case, as in: pnpm -F @drover/prisma migration add-sources');
  process.exit(1);
}

const schema = readFileSync(SCHEMA_FILE, 'utf8');
const migrated = existsSync(MIGRATED_SCHEMA_FILE) ? readFileSync(MIGRATED_SCHEMA_FILE, 'utf8') : undefined;
const scratch = await PGlite.create();
const sql = await diffSchemas(migrated, schema, scratch).finally(() => scratch.close());
if (sql) {
  const number = readdirSync(MIGRATIONS_DIR).filter((file) => file.endsWith('.sql')).length + 1;
  const file = join(MIGRATIONS_DIR, `${String(number).padStart(4, '0')}_${name}.sql`);
  writeFileSync(file, sql);
  console.log(`Wrote ${file}`);
} else {
  console.log('The tables have not changed, so no migration is needed.');
}
writeFileSync(MIGRATED_SCHEMA_FILE, schema);
