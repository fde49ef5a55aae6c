/** The process that runs a spec's SQL, so that no query can block the daemon or use up its memory. */
import { rmSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { CHAT_LIMITS } from '@drover/schemas/chat';
import sqlite from 'node-sqlite3-wasm';
import { MAX_LINE_BYTES } from '../lines';
import { type Answer, QUERY_MS, type Query, type Row, type Rows } from './protocol';
import { Refusal, readDatabase } from './snapshot';

const MAX_ROWS = CHAT_LIMITS.pageParts + 1;
const MAX_LENGTH = 4 * CHAT_LIMITS.pageBytes;
const [folder = ''] = process.argv.slice(2);

function plainValue(value: unknown): unknown {
  const plain = value instanceof Uint8Array ? new TextDecoder().decode(value) : value;
  if (typeof plain === 'string') return plain.slice(0, MAX_LINE_BYTES);
  return typeof plain === 'bigint' ? String(plain) : plain;
}

const lengthOf = (row: Row) =>
  Object.values(row).reduce((sum: number, value) => sum + String(value).length, 0);

const isTooMuch = (count: number, length: number) => count > MAX_ROWS || (length > MAX_LENGTH && count > 2);

/** As a subquery it can only be a SELECT. Even on a read-only database, VACUUM INTO would write a file. */
const enclosed = (sql: string) => `(\n${sql.trim().replace(/;$/, '')}\n)`;

/** From the row with the number `first`. SQLite passes over the earlier ones much faster than it hands them out. */
function* rowsOf(
  database: sqlite.Database,
  { sql, runs }: Query,
  first = 0,
  counts: number[] = [],
): Generator<Row> {
  let skip = first;
  for (const [index, values] of runs.entries()) {
    const statement = database.prepare(`SELECT * FROM ${enclosed(sql)} LIMIT -1 OFFSET ${skip}`);
    try {
      for (const row of statement.iterate(values))
        yield Object.fromEntries(Object.entries(row).map(([name, value]) => [name, plainValue(value)]));
    } finally {
      statement.finalize();
    }
    skip = Math.max(0, skip - (counts[index] ?? 0));
  }
}

function firstRows(database: sqlite.Database, query: Query): Rows {
  const rows: Rows['rows'] = [];
  let length = 0;
  for (const row of rowsOf(database, query)) {
    length += lengthOf(row);
    if (isTooMuch(rows.length + 1, length)) return { rows, hasMore: true };
    rows.push([rows.length, row]);
  }
  return { rows, hasMore: false };
}

function lastRows(database: sqlite.Database, query: Query, upTo: number | null): Rows {
  const counting = `SELECT count(*) AS count FROM ${enclosed(query.sql)}`;
  const counts = query.runs.map((values) => Number(database.get(counting, values)?.count));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const end = Math.min(total, (upTo ?? total) + 1);
  const rows: Rows['rows'] = [];
  let number = Math.max(0, end - MAX_ROWS);
  let length = 0;
  for (const row of rowsOf(database, query, number, counts)) {
    rows.push([number, row]);
    length += lengthOf(row);
    while (isTooMuch(rows.length, length)) length -= lengthOf(rows.shift()?.[1] ?? {});
    if (++number >= end) break;
  }
  return { rows, hasMore: rows.length < number };
}

function answer(query: Query): Answer {
  const { path, keep } = query;
  const collect = (database: sqlite.Database) =>
    keep === 'first' ? firstRows(database, query) : lastRows(database, query, keep.upTo);
  try {
    // The daemon ends a slow query sooner. This ends one that has outlived the daemon.
    const read = () => readDatabase(path, folder, collect);
    return runInNewContext('read()', { read }, { timeout: 2 * QUERY_MS });
  } catch (error) {
    if (error instanceof Refusal || error instanceof sqlite.SQLite3Error)
      return { error: error.message.replaceAll(folder, '') };
    return { error: (error as NodeJS.ErrnoException).code ?? 'it failed' };
  }
}

process.on('message', (query: Query) => process.send?.(answer(query)));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
