import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { joinParts } from '@drover/schemas/chat';
import { expect, onTestFinished, test } from 'vitest';
import { SqliteStore } from '../history/sqlite-store';
import { readAll, tempDir } from '../testing/files';
import { SqliteReader } from './reader';

/** Runs each line as SQL, and fails at once if anyone else holds a lock. */
const WRITER = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=0, isolation_level=None)
for line in sys.stdin:
    for statement in line.split(';'): database.execute(statement)
    print(flush=True)`;

const SOURCE = {
  kind: 'sqlite',
  path: '~/state.db',
  session_query: 'SELECT id FROM chat WHERE started >= ? ORDER BY started DESC LIMIT 1;',
  message_query: 'SELECT role, body FROM line WHERE chat = ? ORDER BY n',
  message_map: { role: '$.role', content: '$.body' },
};
const PAGED = {
  page_query:
    'SELECT n AS position, role, body FROM line WHERE chat = @session AND n <= coalesce(@position, 1e9) ORDER BY n DESC',
};

const addLines = (count) =>
  `WITH RECURSIVE each(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM each WHERE i < ${count}) INSERT INTO line (chat, role, body) SELECT 'a', 'ai', 'line ' || i FROM each;`;

/** A database that the system's own SQLite holds open, as a running agent does. */
async function agentDatabase(source = {}, queryMs = 60_000) {
  const dir = tempDir();
  const path = join(dir, 'state.db');
  const writer = spawn('python3', ['-c', WRITER, path], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: writer.stdout })[Symbol.asyncIterator]();
  const reader = new SqliteReader(queryMs);
  const exited = once(writer, 'exit');
  onTestFinished(async () => {
    reader.close();
    writer.kill();
    await exited;
  });
  const write = async (sql) => {
    writer.stdin.write(`${sql}\n`);
    expect((await answers.next()).done).toBe(false);
  };
  await write(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; CREATE TABLE chat (id, started); CREATE TABLE line (n INTEGER PRIMARY KEY, chat, role, body); INSERT INTO chat VALUES ('old', 1), ('a', 20), ('b', 30);",
  );
  const store = new SqliteStore(
    { ...SOURCE, ...source },
    { cwd: dir, env: { HOME: dir }, offLimits: [] },
    reader,
  );
  const query = (sql) => reader.query({ path, sql, runs: [[]], keep: 'first' });
  return { dir, path, write, store, query, transcript: store.open({ id: 'a', path }) };
}

test('rows that are only in the WAL are read, and the agent’s files are left as they were', async () => {
  const { dir, write, store, transcript, query } = await agentDatabase();
  await write("INSERT INTO line VALUES (1, 'a', 'human', 'from the log')");
  const files = () => readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), 'latin1')]);
  const before = files();
  expect(readFileSync(join(dir, 'state.db'), 'latin1')).not.toContain('from the log');
  expect(await readAll(transcript)).toMatchObject([{ kind: 'user', text: 'from the log' }]);
  expect((await store.changedSince(10_000)).map(({ id }) => id)).toEqual(['b', 'a']);
  for (const sql of [
    'DELETE FROM line',
    `VACUUM INTO '${dir}/copy'`,
    `SELECT 1); VACUUM INTO '${dir}/copy'; --`,
  ])
    await query(sql).catch(() => {});
  expect(files()).toEqual(before);
});

test('every read is of one moment, while the agent writes and checkpoints', async () => {
  const { write, query } = await agentDatabase();
  await write(`${addLines(3000)} UPDATE line SET body = 0;`);
  const seen = new Set();
  let isWriting = true;
  const writing = (async () => {
    for (let round = 1; isWriting; round++) {
      const checkpoint =
        round % 7 === 0 ? `PRAGMA wal_checkpoint(${round % 2 ? 'TRUNCATE' : 'RESTART'});` : '';
      await write(`UPDATE line SET body = ${round}; ${checkpoint}`);
    }
  })();
  try {
    while (seen.size < 25) {
      const answer = await query(
        'SELECT min(body) AS low, max(body) AS high, count(*) AS count FROM line',
      ).catch((error) => void expect(error.message).toContain('changing too fast'));
      const row = answer?.rows[0][1];
      if (row) expect(row).toEqual({ low: row.high, high: row.high, count: 3000 });
      if (row) seen.add(row.high);
    }
  } finally {
    isWriting = false;
    await writing;
  }
});

test.each([
  ['message_query', {}],
  ['page_query', PAGED],
])('with %s, pages reach the start and a follower sees rows come, change and go', async (_, source) => {
  const { write, transcript } = await agentDatabase(source);
  const next = transcript.follow();
  expect(await next()).toEqual({ type: 'page', parts: [], before: null });
  await write(addLines(450));
  const page = await next();
  expect([page.type, page.parts.length]).toEqual(['page', 200]);
  expect((await readAll(transcript)).map(({ text }) => text)).toEqual(
    Array.from({ length: 450 }, (_, index) => `line ${index + 1}`),
  );

  await write(
    "UPDATE line SET body = 'rewritten' WHERE n = 450; INSERT INTO line VALUES (451, 'a', 'ai', 'new')",
  );
  const { type, parts } = await next();
  expect([type, parts.length]).toEqual(['parts', 2]);
  expect(joinParts([...page.parts, ...parts]).slice(-3)).toMatchObject([
    { text: 'line 449' },
    { text: 'rewritten' },
    { text: 'new' },
  ]);
  await write("INSERT INTO line VALUES (500, 'b', 'ai', 'not ours')");
  expect(await next()).toBeUndefined();
  await write('DELETE FROM line WHERE n = 451');
  expect((await next()).type).toBe('page');
});

test('a lock holds no read up, unless the database itself has half of a write in it', async () => {
  const { write, transcript } = await agentDatabase();
  const texts = async () => (await readAll(transcript)).map(({ text }) => text);
  const longWrite = `PRAGMA cache_size = 1; BEGIN EXCLUSIVE; UPDATE line SET body = 'half'; ${addLines(5000)}`;
  await write(`${addLines(1)} ${longWrite}`);
  expect(await texts()).toEqual(['line 1']);
  await write(`ROLLBACK; PRAGMA journal_mode = DELETE; ${longWrite}`);
  await expect(texts()).rejects.toThrow(/locked by a write that has not finished/);
  await write('ROLLBACK');
  expect(await texts()).toEqual(['line 1']);
});

test('a cluster’s pieces are one conversation', async () => {
  const { write, transcript } = await agentDatabase({ session_cluster_query: "SELECT 'old' WHERE ? = 'a'" });
  await write(
    "INSERT INTO line VALUES (1, 'old', 'ai', 'first'), (2, 'b', 'ai', 'other'), (3, 'a', 'ai', 'second')",
  );
  expect((await readAll(transcript)).map(({ text }) => text)).toEqual(['first', 'second']);
  await write(`${addLines(300)} UPDATE line SET chat = 'old' WHERE n BETWEEN 3 AND 250`);
  const lines = Array.from({ length: 300 }, (_, index) => `line ${index + 1}`);
  expect((await readAll(transcript)).map(({ text }) => text)).toEqual(['first', 'second', ...lines]);
});

test('a query that runs away is ended and then refused', async () => {
  const { query } = await agentDatabase({}, 1500);
  const endless =
    'WITH RECURSIVE each(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM each) SELECT max(i) FROM each';
  await expect(query(endless)).rejects.toThrow(/too much time/);
  await expect(Promise.race([query(endless), new Promise(setImmediate)])).rejects.toThrow(/too much time/);
});

test('a wrong query or file is named, without its path', async () => {
  const { dir, query, store } = await agentDatabase();
  await expect(query('SELECT nothing_here FROM line')).rejects.toThrow(/no such column: nothing_here/);
  await expect(query('SELECT length(randomblob(900000000))')).rejects.toThrow(/memory/);
  writeFileSync(
    join(dir, 'text.db'),
    'This is not a database, though it is long enough to be taken for one.'.repeat(9),
  );
  for (const [name, cause] of [
    ['text.db', 'file is not a database'],
    ['gone.db', 'ENOENT'],
  ]) {
    await expect(store.open({ id: 'a', path: join(dir, name) }).page()).rejects.toMatchObject({
      code: 'TRANSCRIPT_UNREADABLE',
      message: `The agent's database cannot be read: ${cause}.`,
    });
  }
});
