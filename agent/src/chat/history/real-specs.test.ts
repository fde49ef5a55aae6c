import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sqlite from 'node-sqlite3-wasm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { builtInSpec, validSpec } from '../../spec/testing/providers';
import { SqliteReader } from '../sqlite/reader';
import { readAll, tempDir } from '../testing/files';
import { JsonlStore } from './jsonl-store';
import { SqliteStore } from './sqlite-store';

const corpus = process.env.DROVER_TEST_CORPUS;
const ID = '01a2b148-e678-74c0-a5d9-d6b41665f616';
/** Each agent wrote its file against the mock model, in the folder /farm. Long values were shortened. */
const sample = (name) => fileURLToPath(new URL(`../testing/transcripts/${name}`, import.meta.url));
const PLACES = {
  'claude-cli': `.claude/projects/-farm/${ID}.jsonl`,
  'codex-cli': `.codex/sessions/2026/12/26/rollout-2026-12-26T07-37-54-${ID}.jsonl`,
  'gemini-cli': '.gemini/tmp/farm/chats/session-1.jsonl',
  opencode: '.local/share/opencode/opencode.db',
  'qwen-cli': `.qwen/projects/-farm/chats/${ID}.jsonl`,
  'copilot-cli': `.copilot/session-state/${ID}/events.jsonl`,
};

/** The oldest conversation that a source finds, once the sample or the SQL has been put at `place`. */
async function entriesOf({ source }, type, place = PLACES[type], sql = '') {
  const home = tempDir();
  const path = join(home, place);
  mkdirSync(dirname(path), { recursive: true });
  const surroundings = { cwd: '/farm', env: { HOME: home }, offLimits: [] };
  let store = new JsonlStore(source, surroundings, 0);
  if (source.kind === 'sqlite') {
    const database = new sqlite.Database(path);
    database.exec(sql || readFileSync(sample(`${type}.sql`), 'utf8'));
    database.close();
    const reader = new SqliteReader(60_000);
    onTestFinished(() => reader.close());
    store = new SqliteStore(source, surroundings, reader);
  } else cpSync(sample(`${type}.jsonl`), path);
  const conversation = (await store.changedSince(0)).at(-1);
  expect(await store.byId(conversation.id)).toEqual(conversation);
  return readAll(store.open(conversation));
}

const textsOf = (entries, wanted) => entries.flatMap(({ kind, text }) => (kind === wanted ? text : []));
const containing = (text) => expect.stringContaining(text);

test.each(Object.keys(PLACES))('%s gives a turn’s thoughts, words, tool results and diffs', async (type) => {
  const entries = await entriesOf(builtInSpec(type).native_history, type);
  const start = entries.findIndex(({ text }) => text === 'Please tend the herd');
  const turn = entries.slice(start).filter(({ kind }) => kind !== 'plan');
  const edit = (lines) => ({ status: 'done', diffs: [{ path: '/farm/herd.txt', patch: containing(lines) }] });
  expect(turn.slice(0, 10)).toMatchObject([
    { kind: 'user', at: expect.any(Number) },
    { kind: 'thought', text: 'A count comes first.' },
    { kind: 'assistant', text: 'I will count them.' },
    { title: 'echo twelve sheep', status: 'done', output: containing('twelve sheep') },
    { title: 'ls missing-pen', status: 'failed', output: containing('No such file') },
    edit('@@\n+ewe\n+ram\n'),
    edit('@@\n ewe\n-ram\n+lamb\n'),
    { kind: 'thought', text: 'All steps are over.' },
    { kind: 'assistant', text: 'The herd is **in**.' },
    { kind: 'user', text: 'Please create the unwanted file' },
  ]);
  // What an agent tells its model in the user's name is left out.
  for (const text of textsOf(entries, 'user')) expect(text).toMatch(/^(Please [\w\s@.]+|\/\w+)$/);
});

describe.runIf(corpus)('third-party specs', () => {
  const historyIn = (file) =>
    validSpec(JSON.parse(readFileSync(join(corpus, 'cli', file), 'utf8'))).native_history;

  test.each([
    ['codex-cli', 'specs/4.0.json'],
    ['opencode', 'specs/1.0.json'],
  ])('that of %s reads what the real agent wrote', async (type, file) => {
    const entries = await entriesOf(historyIn(`${type}/${file}`), type);
    expect(textsOf(entries, 'user')).toContain('Please tend the herd');
    expect(textsOf(entries, 'assistant')).toContain('The herd is **in**.');
    if (type === 'codex-cli')
      expect(entries.find(({ kind }) => kind === 'tool')).toMatchObject({
        title: 'echo twelve sheep',
        output: containing('twelve sheep'),
      });
  });

  test('that of hermes-cli reads the tables that its queries name', async () => {
    const sql = `CREATE TABLE sessions (id, source, message_count, started_at);
      CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content, timestamp);
      INSERT INTO sessions VALUES ('a', 'cli', 3, 5), ('b', 'cli', 1, 9);
      INSERT INTO messages (session_id, role, content, timestamp) VALUES ('a', 'assistant', 'Twelve.', 1800000002),
        ('a', 'user', 'Count', 1800000000.5), ('b', 'user', 'Other', 1800000001), ('a', 'tool', '12', 1800000001);`;
    const history = historyIn('hermes-cli/specs/4.0.json');
    expect(await entriesOf(history, 'hermes-cli', '.hermes/state.db', sql)).toMatchObject([
      { kind: 'user', text: 'Count', at: 1_800_000_000_500 },
      { kind: 'tool', output: '12' },
      { kind: 'assistant', text: 'Twelve.' },
    ]);
  });
});
