import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import schema from '@drover/schemas/v1/native-history.schema.json';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { homeAt } from '../../home';
import { jsonl, tempDir } from '../testing/files';
import { checkHistory } from './check';
import { holds, valueAt } from './expression';
import { JsonlStore } from './jsonl-store';
import { offLimitsIn } from './off-limits';
import { SqliteStore } from './sqlite-store';
import { decoderOf } from './store';

const ID = '0b5e1c1e-7d0a-4c55-9d6f-2f3a4b5c6d7e';
const MAP = { role: '$.role', content: '$.text' };
const SOURCE = { kind: 'jsonl', path: '~/chats', message_map: MAP };
const DROVER = 'drover:cli/spec@1';

const decode = (source, record) => decoderOf(source)(record, '@0');

test.each([
  ["$.a == 'x' && $.n > 2 || $.a == 'y'", false],
  ["$.a == 'y' && $.n > 2 || $.n >= 2", true],
  ["$.n == '2'", false],
  ['$.absent == null && $.on != false', true],
  ["!$.a == 'y'", true],
  ["!startsWith($.list[0].text, '<env') && endsWith($.list[1].text, '|| b')", true],
  ["contains($.absent.deeper, '')", false],
  ["$.content-type == 'a.b-c'", true],
  ['$.constructor || $.list.map', false],
])('%s is %s', (where, expected) => {
  const list = [{ text: 'hello' }, { text: 'a || b' }];
  expect(holds(where, { $: { a: 'x', n: 2, on: true, list, 'content-type': 'a.b-c' } })).toBe(expected);
});

test('a value is a path with fallbacks, or plain text', () => {
  const values = ['$.a || $.b[0]', ' assistant ', '$.a || some words'];
  expect(values.map((value) => valueAt(value, { a: '', b: ['second'] }))).toEqual([
    'second',
    'assistant',
    'some words',
  ]);
});

test.each([
  ['Human', 1_700_000_000, 'user'],
  ['user_explicit', '2023-11-14T22:13:20Z', 'user'],
  ['model', 1_700_000_000_000, 'assistant'],
  ['developer', '1700000000', 'system'],
])('the role %s at %s is %s', (role, time, kind) => {
  const source = { message_map: { ...MAP, timestamp_ms: '$.time' } };
  expect(decode(source, { role, time, text: 'a' })).toMatchObject([{ kind, at: 1_700_000_000_000 }]);
});

test('the first of the records that fits is used, and tags are stripped or unwrapped', () => {
  const tidy = { content_strip: ['note'], content_unwrap: ['query'], content_strip_literals: ['[x]'] };
  const records = [
    { where: "$.type == 'think'", message_map: { ...MAP, kind: 'thought' } },
    { where: '$.type', message_map: { role: 'user', content: '$.text', ...tidy } },
  ];
  const text = '<note id="1">a\nb</note>\n<query>[x]Keep <notes>this</notes></query> <note>open';
  expect(decode({ records }, { type: 'say', text })).toMatchObject([
    { kind: 'user', text: 'Keep <notes>this</notes> <note>open' },
  ]);
  expect(decode({ records }, { type: 'think', text: 'hm' })).toMatchObject([{ kind: 'thought' }]);
  expect(decode({ records }, { type: 'say', text: '<note>all</note>' })).toEqual([]);
  expect(decode({ records }, { text })).toEqual([]);
});

test('a tool’s result joins its call, in a block or as a record', () => {
  const inBlocks = { message_map: { ...MAP, tools: {} } };
  const call = { type: 'tool_use', id: 't', name: 'Run', input: { command: 'ls' } };
  expect(decode(inBlocks, { role: 'ai', text: [{ text: 'a' }, { text: 'b' }, call] })).toMatchObject([
    { text: 'a\nb' },
    { id: 'tool t', name: 'Run', title: 'ls' },
  ]);
  const asRecord = { message_map: { ...MAP, tools: { block_type: '$.p.type', result_content: '$.p.out' } } };
  expect(decode(asRecord, { p: { type: 'function_call_output', call_id: 't', out: 'files' } })).toMatchObject(
    [{ id: 'tool t', status: 'done', output: 'files' }],
  );
});

test('a rule strips and unwraps every such tag, whichever of its ends has attributes', () => {
  const parts = [{ kind: 'user', text: '$', strip: ['note'], unwrap: ['paste'] }];
  const text = '<paste id="1">a</paste id="1"><note>b</note> <notes> <paste>c</paste> <paste>d';
  expect(decode({ parts }, text)).toMatchObject([{ text: 'a <notes> c <paste>d' }]);
});

test('rules inside rules cannot ask for unbounded work', () => {
  const nest = (depth) => (depth ? { each: '$', parts: [nest(depth - 1)] } : { kind: 'user', text: 'item' });
  expect(decode({ parts: [nest(8)] }, Array(100).fill('a')).length).toBeLessThanOrEqual(20_000);
});

function storeWith(files, source, cwd = '/farm/my_app (2).v*') {
  const home = tempDir();
  mkdirSync(join(home, 'real'));
  symlinkSync('real', join(home, 'link'));
  for (const [path, records] of Object.entries(files)) {
    mkdirSync(dirname(join(home, 'real', path)), { recursive: true });
    writeFileSync(join(home, 'real', path), `\ufeff${jsonl(records)}`);
  }
  const env = { HOME: join(home, 'link'), SET: '~/set', EMPTY: '' };
  return {
    real: join(home, 'real'),
    store: new JsonlStore({ ...SOURCE, ...source }, { cwd, env, offLimits: [] }, 0),
  };
}

test.each([
  [`set/${ID}.jsonl`, { path: `\${SET:-~/other}/` }],
  [`other/${ID}.jsonl`, { path: `\${EMPTY:-~/other}/{session_id}.jsonl` }],
  [`p/-farm-my_app--2--v-/${ID}.jsonl`, { path: '~/p/{cwd_claude_project}' }],
  [`p/x/-farm-my_app (2).v*/${ID}.jsonl`, { path: '~/p/*/{cwd_dashed}' }],
  [`p/x/farm/my_app (2).v*/${ID}.jsonl`, { path: '~/p/*/{cwd}' }],
  [`s/2020/01/31/log-1-${ID}.jsonl`, { path: '~/s/{yyyy}/{mm}/{dd}', file_pattern: 'log-*.jsonl' }],
  [`s/${ID}/main/wire.jsonl`, { path: '~/s/*/main/wire.jsonl', session_id_from: 'dir_uuid' }],
  ['chats/first.jsonl', { session_id_from: 'first_record', session_id_path: '$.id' }],
])('%s is found by listing, by id and as an open file', async (path, source) => {
  const { real, store } = storeWith(
    { [path]: [{ id: ID }], 'p/x/-farm-my_app (2).v2/a.jsonl': [{}] },
    source,
  );
  const found = { id: ID, path: join(real, path) };
  expect(await store.changedSince(0)).toEqual([found]);
  expect(await store.byId(ID)).toEqual(found);
  expect(await store.latestIn([join(real, 'other.jsonl'), found.path])).toEqual(found);
});

test('a path finds nothing of Drover’s own, by name, wildcard, .. or link', async () => {
  const dir = tempDir();
  const home = homeAt(join(dir, '.drover'));
  mkdirSync(join(home.sessions, 'a'), { recursive: true });
  const open = join(dir, '.drover/sessions-of-mine.jsonl');
  for (const file of [home.enrolment, join(home.sessions, 'a/chat.jsonl'), open]) writeFileSync(file, '{}\n');
  symlinkSync(home.enrolment, join(dir, 'link.jsonl'));
  const surroundings = { cwd: dir, env: { HOME: dir }, offLimits: offLimitsIn(home) };
  const found = (path) => new JsonlStore({ ...SOURCE, path }, surroundings, 0).changedSince(0);
  for (const path of ['~/.drover/enrolment.json', 'x/../.drover/sessions/*', '~/link.jsonl'])
    expect(await found(path), path).toEqual([]);
  expect(await found('~/**/*.jsonl')).toEqual([{ path: open }]);

  const reader = { query: async () => ({ rows: [[0, { id: 'a' }]] }) };
  const inDatabase = (path) =>
    new SqliteStore({ path, session_query: '' }, surroundings, reader).changedSince(0);
  expect([await inDatabase('~/link.jsonl'), await inDatabase(open)]).toEqual([[], [{ id: 'a', path: open }]]);
});

test('conversations that are old, or another folder’s, or a subagent’s are no candidates', async () => {
  const files = {};
  for (const [name, cwd] of Object.entries({ here: '/farm', old: '/farm', there: '/town', sub: '/farm' })) {
    files[`${name}/log.jsonl`] = [{ name }];
    files[`${name}/state.json`] = [{ cwd }];
  }
  const source = {
    path: '~/{session_id}/log.jsonl',
    session_where: "$.name != 'sub'",
    workspace_from_sidecar: { rel_path: 'state.json', workspace_path: '$.cwd' },
  };
  const { real, store } = storeWith(files, source, '/farm');
  utimesSync(join(real, 'old/log.jsonl'), 1, 1);
  expect(await store.changedSince(60_000)).toMatchObject([{ id: 'here' }]);
});

test.each([
  [{ kind: 'csv' }, 'error', '/kind', 'must be one of'],
  [{ message_map: undefined }, 'error', '/message_map', 'required'],
  [{ message_filter: { where: '$.a == user' } }, 'error', '/message_filter/where', 'put text in quotes'],
  [{ message_map: { content: '$.a[' } }, 'error', '/message_map/content', 'cannot be read'],
  [{ kind: 'sqlite', session_query: 'SELECT 1' }, 'error', '/message_query', 'required'],
  [{ session_id_from: 'first_record' }, 'error', '/session_id_path', 'required'],
  [
    { parts: [{ parts: [{ kind: 'user', text: 'run($)' }] }] },
    'error',
    '/parts/0/parts/0/text',
    'the functions are',
  ],
  [{ parts: [{ kind: 'plan' }] }, 'error', '/parts/0/steps', 'required'],
  [{ path: '~/{sessionId}' }, 'warning', '/path', 'not a placeholder'],
  [{ filePattern: '*' }, 'warning', '/filePattern', 'Did you mean "file_pattern"'],
  [{ usage_records: [] }, 'warning', '/usage_records', 'not acted on'],
  [
    { usage: { at: '$.at', records: [{ cost: '$.cost' }] } },
    'error',
    '/usage/records/0/currency',
    'required',
  ],
  [{ usage: { at: '$.at', records: [{ id: '$.a[' }] } }, 'error', '/usage/records/0/id', 'cannot be read'],
  [{ usage: { at: '$.at', records: [{}], query: 'SELECT 1' } }, 'error', '/usage/query', 'of this kind'],
])('%j is reported', (change, severity, pointer, words) => {
  expect(checkHistory({ source: { ...SOURCE, ...change } }, '/h', DROVER)).toEqual([
    { severity, pointer: `/h/source${pointer}`, message: expect.stringContaining(words) },
  ]);
});

test('hooks and unknown readers are named as inert, and Drover’s keys need its format', () => {
  const pointers = (history) => checkHistory(history, '').map(({ severity, pointer }) => severity + pointer);
  expect(pointers({ source: SOURCE })).toEqual([]);
  expect(pointers({ reader: 'claude-cli', override_path: 'a.js' })).toEqual(['warning/override_path']);
  expect(pointers({ reader: '../cli/claude-cli' })).toEqual(['warning/reader']);
  expect(pointers({ source: { ...SOURCE, session_where: '$.a' } })).toEqual(['error/source/session_where']);
  expect(new Ajv().validateSchema(schema)).toBe(true);
});

test('any expression is refused at load or runs on any record', () => {
  const token = fc.constantFrom(
    ...'$ item .a [0] [ ] ( ) ! - + == < && || ? : , text( json( after( "x" 1 null'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 7 }), fc.jsonValue(), (tokens, record) => {
      const text = tokens.join('');
      const source = {
        ...SOURCE,
        parts: [{ with: '$', kind: 'tool', input: text, at: text, diffs: [{ path: text, patch: text }] }],
      };
      if (checkHistory({ source }, '', DROVER).length === 0) expect(decode(source, record)).toHaveLength(1);
    }),
    { numRuns: 2000 },
  );
});
