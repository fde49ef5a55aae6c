import {
  BackupError,
  checkMigrations,
  type EndLine,
  FORMAT,
  type Header,
  type Summary,
  type TableLine,
} from './format';
import { type Column, columnsOf, createdBy, knownMigrations } from './schema';
import { PORTABLE_TEXT, quoted, type Sql, type Transact } from './session';

/** A fetch grows or shrinks towards this size, as a row may be a few bytes or a source's whole content. */
const FETCH = { bytes: 512 * 1024, firstRows: 4, maxRows: 1000 };

async function describeTable(sql: Sql, table: string, columns: Column[]): Promise<TableLine> {
  const sequences: TableLine['sequences'] = {};
  for (const { name, sequence } of columns.filter((column) => column.sequence)) {
    const [[last] = []] = await sql(`SELECT last_value::text FROM ${sequence} WHERE is_called`);
    if (last) sequences[name] = last;
  }
  return { table, columns: columns.map(({ name }) => name), sequences };
}

async function* rowsOf(sql: Sql, table: string, columns: Column[]): AsyncGenerator<string[]> {
  const values = columns.map(({ name }) => `${quoted(name)}::text`).join(', ');
  await sql(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}])::text FROM ${quoted(table)}`,
  );
  for (let count = FETCH.firstRows; ; ) {
    const rows = (await sql(`FETCH ${count} FROM backup`)).flat();
    if (rows.length === 0) break;
    yield rows;
    const fitting = Math.ceil((count * FETCH.bytes) / rows.reduce((sum, row) => sum + row.length, 0));
    count = Math.min(FETCH.maxRows, 2 * count, fitting);
  }
  await sql('CLOSE backup');
}

/** Gives `take` the database as it is at one moment, in batches of lines. It changes nothing, and migrates nothing. */
export function dump(transact: Transact, take: (batches: AsyncIterable<string[]>) => Promise<unknown>) {
  return transact(async (sql): Promise<Summary> => {
    await sql('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await sql(PORTABLE_TEXT);
    if ((await columnsOf(sql, 'migrations')).length === 0) throw new BackupError('empty');
    const migrations = (await sql('SELECT hash::text FROM migrations ORDER BY id')).flat();
    const known = await knownMigrations();
    checkMigrations(migrations, known, 'unknownDatabase');
    const summary = { createdAt: new Date().toISOString(), tables: 0, rows: 0 };

    async function* batches() {
      const { name: format, version } = FORMAT;
      yield [JSON.stringify({ format, version, createdAt: summary.createdAt, migrations } satisfies Header)];
      for (const table of createdBy(known.slice(0, migrations.length), 'TABLE')) {
        const columns = await columnsOf(sql, table);
        // A later migration dropped it.
        if (columns.length === 0) continue;
        summary.tables++;
        yield [JSON.stringify(await describeTable(sql, table, columns))];
        for await (const rows of rowsOf(sql, table, columns)) {
          summary.rows += rows.length;
          yield rows;
        }
      }
      yield [JSON.stringify({ rows: summary.rows } satisfies EndLine)];
    }

    await take(batches());
    return summary;
  });
}
