import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS_DIR } from '../bundling';
import { applyMigrations } from './apply';
import { diffSchemas, MIGRATED_SCHEMA_FILE, SCHEMA_FILE } from './diff';

const schema = readFileSync(SCHEMA_FILE, 'utf8');
let pglite;
const empty = () => pglite.exec('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
beforeAll(async () => {
  pglite = await PGlite.create();
});
beforeEach(empty);
afterAll(() => pglite.close());

async function describeTables() {
  const results = await pglite.exec(`
    DROP TABLE IF EXISTS migrations;
    SELECT table_name, column_name, udt_name, is_nullable, column_default, datetime_precision
      FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2;
    SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1;
    SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
      WHERE connamespace = 'public'::regnamespace AND contype <> 'n' ORDER BY 1;
    SELECT enumtypid::regtype::text, enumlabel FROM pg_enum ORDER BY 1, 2;`);
  return results.flatMap(({ rows }) => rows);
}

function copyMigrations() {
  const dir = mkdtempSync(join(tmpdir(), 'drover-migrations-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  cpSync(MIGRATIONS_DIR, dir, { recursive: true });
  return { dir, files: readdirSync(dir).filter((file) => file.endsWith('.sql')) };
}

test('the migrations build exactly what the schema describes', async () => {
  await applyMigrations(pglite, MIGRATIONS_DIR);
  const migrated = await describeTables();
  await empty();
  await pglite.exec(await diffSchemas(undefined, schema, pglite));

  expect(migrated).toContainEqual(expect.objectContaining({ table_name: 'machine', column_name: 'labels' }));
  expect(migrated).toEqual(await describeTables());
});

test('the next migration holds only what changed since the last', async () => {
  const migrated = readFileSync(MIGRATED_SCHEMA_FILE, 'utf8');
  expect(await diffSchemas(migrated, schema, pglite)).toBeUndefined();

  const sql = await diffSchemas(migrated, schema.replace('model SetupToken {', '$&\n  note String?'), pglite);
  expect(sql.trim()).toMatch(/^-- AlterTable\nALTER TABLE "setup_token" ADD COLUMN\s+"note" TEXT;$/);
});

test('keys and accounts from before there were several teams keep working', async () => {
  const { dir, files } = copyMigrations();
  for (const file of files.slice(files.findIndex((name) => name.endsWith('_add-teams.sql'))))
    rmSync(join(dir, file));
  await applyMigrations(pglite, dir);
  await pglite.exec(`
    INSERT INTO organization (id, name, slug) VALUES ('team', 'My team', 'default');
    INSERT INTO "user" (id, name, email, "updatedAt") VALUES ('user', 'Owner', 'owner@example.com', now());
    INSERT INTO member (id, "organizationId", "userId") VALUES ('member', 'team', 'user');
    INSERT INTO apikey (id, "referenceId", key, "createdAt", "updatedAt")
      VALUES ('key', 'user', 'hash', now(), now()), ('orphan', 'gone', 'other hash', now(), now());`);
  await applyMigrations(pglite, MIGRATIONS_DIR);
  const { rows } = await pglite.query('SELECT key, "teamId", role, "emailVerified" FROM apikey, "user"');
  expect(rows).toEqual([{ key: 'hash', teamId: 'team', role: null, emailVerified: true }]);
});

test('an edited migration is refused', async () => {
  const { dir, files } = copyMigrations();
  await applyMigrations(pglite, dir);
  appendFileSync(join(dir, files[0]), '-- edited');
  await expect(applyMigrations(pglite, dir)).rejects.toThrow(files[0]);
});

test('a database that a newer version migrated is refused', async () => {
  const { dir, files } = copyMigrations();
  writeFileSync(join(dir, `${files.length + 1}_newer.sql`), 'CREATE TABLE newer ();');
  await applyMigrations(pglite, dir);
  await expect(applyMigrations(pglite, MIGRATIONS_DIR)).rejects.toThrow('Upgrade Drover');
});
