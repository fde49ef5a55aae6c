import {
  BackupError,
  checkMigrations,
  type EndLine,
  parseLine,
  readHeader,
  type Summary,
  type TableLine,
} from './format';
import { columnsOf, createdBy, knownMigrations, type Migration } from './schema';
import { PORTABLE_TEXT, quoted, type Sql, script, type Transact } from './session';

/** postgres-migrations' own, so that a relay which starts meanwhile waits. */
const MIGRATION_LOCK = '-8525285245963000605';

/** A relay that has only started has made a team and keys, which are nobody's loss. */
const SIGNS_OF_USE = ['user', 'machine', 'audit_event'];

async function isInUse(sql: Sql): Promise<boolean> {
  for (const table of SIGNS_OF_USE) {
    if ((await columnsOf(sql, table)).length === 0) continue;
    if ((await sql(`SELECT '' FROM ${quoted(table)} LIMIT 1`)).length > 0) return true;
  }
  return false;
}

/** Dropping, unlike deleting, is not stopped by the audit log's triggers, which the migrations make again. */
async function dropEverything(sql: Sql, known: Migration[]): Promise<void> {
  if ((await columnsOf(sql, 'migrations')).length > 0) {
    checkMigrations(
      (await sql('SELECT hash::text FROM migrations ORDER BY id')).flat(),
      known,
      'unknownDatabase',
    );
  }
  await sql(`DROP TABLE IF EXISTS ${['migrations', ...createdBy(known, 'TABLE')].map(quoted)} CASCADE`);
  for (const kind of ['FUNCTION', 'TYPE'] as const) {
    await sql(`DROP ${kind} IF EXISTS ${createdBy(known, kind).map(quoted)} CASCADE`);
  }
}

async function runMigrations(sql: Sql, migrations: Migration[]): Promise<void> {
  for (const { id, name, hash, sql: text } of migrations) {
    await sql(script(text));
    await sql('INSERT INTO migrations (id, name, hash) VALUES ($1::text::int, $2, $3)', `${id}`, name, hash);
  }
}

/** Lets tables be filled in any order. Putting the keys back checks every row against them. */
async function withoutForeignKeys(sql: Sql, tables: string[], act: () => Promise<void>): Promise<void> {
  const keys = await sql(
    `SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
     WHERE contype = 'f' AND conrelid IN (SELECT to_regclass(json_array_elements_text($1::text::json)))`,
    JSON.stringify(tables.map(quoted)),
  );
  for (const [table, name] of keys) await sql(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`);
  await act();
  for (const [table, name, key] of keys) await sql(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${key}`);
}

/** Sets the table's sequences, and resolves to the statement that inserts its rows. No name comes from the file. */
async function prepareTable(sql: Sql, line: TableLine): Promise<string> {
  const columns = await columnsOf(sql, line.table);
  if (`${columns.map(({ name }) => name)}` !== `${line.columns}`) throw new BackupError('damaged');
  for (const { name, sequence } of columns) {
    const last = line.sequences?.[name];
    if (last) await sql('SELECT setval($1::text::regclass, $2::text::bigint)::text', sequence, last);
  }
  const values = columns.map(({ type }, index) => `(value ->> ${index})::${type}`);
  return `INSERT INTO ${quoted(line.table)} SELECT ${values} FROM jsonb_array_elements($1::text::jsonb)`;
}

async function fillTables(sql: Sql, tables: string[], batches: AsyncIterable<string[]>) {
  const counted = { tables: 0, rows: 0 };
  let insert: string | undefined;
  let end: EndLine | undefined;
  for await (const lines of batches) {
    const isRows = lines[0]?.startsWith('[');
    const line = isRows ? undefined : (parseLine(lines[0] ?? '') as TableLine | EndLine | undefined);
    if (end) throw new BackupError('damaged');
    if (isRows && insert) {
      await sql(insert, `[${lines}]`);
      counted.rows += lines.length;
    } else if (line && Object.hasOwn(line, 'rows')) {
      end = line as EndLine;
    } else if (line && tables.includes((line as TableLine).table)) {
      insert = await prepareTable(sql, line as TableLine);
      counted.tables++;
    } else {
      throw new BackupError('damaged');
    }
  }
  if (end?.rows !== counted.rows) throw new BackupError('damaged');
  return counted;
}

/**
 * Makes the database what a dump says, in one transaction: the tables as they were then, their rows, and
 * then the migrations since. Each batch is either rows, or one line of another kind.
 */
export async function load(
  transact: Transact,
  batches: AsyncIterable<string[]>,
  { replace }: { replace: boolean },
): Promise<Summary> {
  const iterator = batches[Symbol.asyncIterator]();
  const header = readHeader((await iterator.next()).value?.[0]);
  const known = await knownMigrations();
  checkMigrations(header.migrations, known, 'newer');
  const then = known.slice(0, header.migrations.length);
  const tables = createdBy(then, 'TABLE');

  return transact(async (sql) => {
    await sql(PORTABLE_TEXT);
    await sql(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})::text`);
    if (!replace && (await isInUse(sql))) throw new BackupError('occupied');
    await dropEverything(sql, known);
    await runMigrations(sql, then);
    const summary = { createdAt: header.createdAt, tables: 0, rows: 0 };
    await withoutForeignKeys(sql, tables, async () => {
      Object.assign(summary, await fillTables(sql, tables, { [Symbol.asyncIterator]: () => iterator }));
    });
    await runMigrations(sql, known.slice(then.length));
    await sql(`ANALYZE ${tables.map(quoted)}`);
    return summary;
  });
}
