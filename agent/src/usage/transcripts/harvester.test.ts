import { appendFileSync, copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import sqlite from 'node-sqlite3-wasm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeBinding } from '../../chat/binding/record';
import { jsonl } from '../../chat/testing/files';
import { at, iso, meters } from '../testing/meters';

const claudeLine = (seconds, id, usage) => ({
  type: 'assistant',
  timestamp: iso(seconds),
  message: { id, model: 'opus', usage },
});
const answer = (seconds, id, output_tokens) => claudeLine(seconds, id, { input_tokens: 2, output_tokens });
const codexTotal = (seconds, total_tokens) => ({
  type: 'event_msg',
  timestamp: iso(seconds),
  payload: { type: 'token_count', info: { total_token_usage: { total_tokens } } },
});
const codexRequest = (seconds, response_id, total_tokens) => ({
  type: 'token_usage_record',
  timestamp: iso(seconds),
  payload: { response_id, usage: { total_tokens } },
});

async function oneSession(type) {
  const machine = await meters({ type });
  const file = machine.file('chats/c1.jsonl');
  file.add();
  return { machine, file, session: await machine.session('s1', { file }) };
}

test('a running total that is repeated counts once, after a restart and a reread too', async () => {
  const { machine, file, session } = await oneSession('codex-cli');
  file.add(...[1000, 1000, 1000, 3300].map((total, index) => codexTotal(index, total)));
  const report = await session.count();
  expect(report.totals).toEqual({ totalTokens: 3300 });
  await machine.restart();
  rmSync(session.folder.pathOf('usage.json'));
  expect(await session.count()).toEqual(report);
});

test('a request on three lines counts once, and its copy in another session not at all', async () => {
  const { machine, file, session } = await oneSession('claude-cli');
  file.add(answer(1, 'm1', 1), answer(2, 'm1', 1), answer(3, 'm1', 500));
  expect(await session.totals()).toEqual({ inputTokens: 2, outputTokens: 500 });
  await machine.restart();
  const copy = machine.file('chats/c2.jsonl');
  copyFileSync(file.path, copy.path);
  const second = await machine.session('s2', { file: copy });
  expect(await second.totals()).toEqual({});
  copy.add(answer(4, 'm2', 7));
  expect(await second.totals()).toEqual({ inputTokens: 2, outputTokens: 7 });
  expect(await session.totals()).toEqual({ inputTokens: 2, outputTokens: 500 });
});

test.each([
  ['requests', (seconds, own) => codexRequest(seconds, `r${seconds}`, own)],
  ['running totals', (seconds, _, total) => codexTotal(seconds, total)],
])('%s from before a session, or between its runs, are not its own', async (_, line) => {
  const { file, session } = await oneSession('codex-cli');
  file.add(line(-60, 5000, 5000), line(1, 10, 5010));
  expect(await session.end(10)).toMatchObject({ totals: { totalTokens: 10 }, endedAt: at(10) });
  file.add(line(20, 700, 5710));
  await session.resume(30);
  file.add(line(40, 3, 5713));
  expect(await session.totals()).toEqual({ totalTokens: 13 });
});

test('requests that the agent also gives as running totals count once', async () => {
  const { file, session } = await oneSession('codex-cli');
  file.add(codexRequest(1, 'r1', 10), codexTotal(1, 10), codexRequest(2, 'r2', 5), codexTotal(2, 15));
  expect(await session.totals()).toEqual({ totalTokens: 15 });
});

test('a cleared conversation keeps its share, and sub-agents add theirs', async () => {
  const { machine, file, session } = await oneSession('claude-cli');
  file.add(answer(1, 'm1', 1));
  await session.count();
  file.add(answer(2, 'm2', 20));
  const next = machine.file('chats/c2.jsonl');
  next.add(answer(3, 'm3', 300));
  machine.file('chats/c2/subagents/agent-1.jsonl').add(answer(4, 'm4', 4000));
  machine.file('chats/c3/subagents/agent-1.jsonl').add(answer(4, 'm5', 50_000));
  await session.bind(next, 'c2');
  expect(await session.totals()).toEqual({ inputTokens: 8, outputTokens: 4321 });
});

test('a fork that copies records under new ids adds nothing', async () => {
  const { machine, file, session } = await oneSession('claude-cli');
  file.add(answer(1, 'm1', 10));
  await session.count();
  file.add(answer(2, 'm2', 500));
  const fork = machine.file('chats/c2.jsonl');
  fork.add(answer(1, 'f1', 10), answer(2, 'f2', 500));
  await session.bind(fork, 'c2');
  expect(await session.totals()).toMatchObject({ outputTokens: 510 });
});

test('a conversation that it moves to does not bring what others used while it was idle', async () => {
  const { machine, file, session } = await oneSession('claude-cli');
  onTestFinished(() => vi.useRealTimers());
  file.add(answer(1, 'm1', 1));
  session.becomes('idle', 2);
  vi.setSystemTime(at(8990));
  await session.count();
  const others = machine.file('chats/c2.jsonl');
  others.add(answer(200, 'm2', 5000), answer(9000, 'm3', 20));
  session.becomes('generating', 8995);
  await session.bind(others, 'c2');
  expect(await session.totals()).toMatchObject({ outputTokens: 21 });
});

test('what is used between its runs is left out, even if its last count failed', async () => {
  const { file, session } = await oneSession('claude-cli');
  file.add(answer(1, 'm1', 1));
  await session.count();
  renameSync(file.path, `${file.path}.away`);
  await session.end(10);
  renameSync(`${file.path}.away`, file.path);
  file.add(answer(20, 'm2', 700));
  await session.resume(30);
  file.add(answer(40, 'm3', 3));
  expect(await session.totals()).toMatchObject({ outputTokens: 4 });
});

test('only reported figures are kept: a zero among others is one, and a guessed price is not', async () => {
  const { file, session } = await oneSession('claude-cli');
  const cost = (costUSD, hasUnknownModelCost) => ({
    ...{ type: 'cost-state', hasUnknownModelCost },
    modelUsage: { 'opus[1m]': { costUSD } },
  });
  file.add(claudeLine(1, 'cut off', { input_tokens: 0, output_tokens: 0 }), cost(9, true));
  expect(await session.count()).toMatchObject({ slices: [], note: 'The agent has reported no usage yet.' });
  const usage = { input_tokens: 5, output_tokens: '7', cache_read_input_tokens: 0 };
  file.add(claudeLine(2, 'm1', { ...usage, cache_creation_input_tokens: -1 }), cost(0.1), cost(0.3));
  expect((await session.count()).slices).toEqual([
    {
      at: at(0),
      model: 'opus',
      inputTokens: 5,
      cachedInputTokens: 0,
      cost: { amount: 0.3, currency: 'USD' },
    },
  ]);
});

test('a BOM, CRLF, damaged lines and no last newline make no difference', async () => {
  const { file, session } = await oneSession('claude-cli');
  const [first, last] = [answer(1, 'm1', 10), answer(2, 'm2', 5)].map((each) => JSON.stringify(each));
  writeFileSync(file.path, `\ufeff${first}\r\n\r\n{"type":"assis\r\nnull\r\n${last}`);
  expect(await session.totals()).toEqual({ inputTokens: 4, outputTokens: 15 });
});

test('the note says why figures are missing, and those already counted stay', async () => {
  const { file, session } = await oneSession('claude-cli');
  await writeBinding(session.folder, { inDoubt: true });
  expect((await session.count()).note).toMatch(/cannot tell which/);
  await session.bind(file);
  file.add(answer(1, 'm1', 10));
  await session.count();
  rmSync(file.path);
  expect(await session.count()).toMatchObject({
    totals: { outputTokens: 10 },
    note: expect.stringMatching(/^Some usage may be missing.*moved or deleted/),
  });
});

test('a database’s rows count once as they change, with those of sub-agents', async () => {
  const machine = await meters({ type: 'opencode' });
  const file = machine.file('opencode.db');
  function run(sql, values) {
    const database = new sqlite.Database(file.path);
    if (values) database.run(sql, values);
    else database.exec(sql);
    database.close();
  }
  const put = (id, conversation, output, cost = 0) => {
    const data = JSON.stringify({ role: 'assistant', modelID: 'm', tokens: { output }, cost });
    run('REPLACE INTO message VALUES (?, ?, ?, ?, ?)', [id, conversation, at(1), Date.now(), data]);
  };
  run(`CREATE TABLE session (id, parent_id);
    CREATE TABLE message (id PRIMARY KEY, session_id, time_created, time_updated, data);
    INSERT INTO session VALUES ('c1', NULL), ('child', 'c1'), ('other', NULL)`);
  const session = await machine.session('s1', { file });
  put('m1', 'c1', 1);
  put('m2', 'other', 5000);
  expect(await session.totals()).toEqual({ outputTokens: 1 });
  put('m1', 'c1', 30, 0.5);
  put('m3', 'child', 200);
  await machine.restart();
  expect(await session.totals()).toEqual({ outputTokens: 230, cost: { amount: 0.5, currency: 'USD' } });
});

test.each([
  ['claude-cli', 'outputTokens', (n, own) => [answer(n, `m${n}`, 1), answer(n, `m${n}`, own)]],
  ['codex-cli', 'totalTokens', (n, _, total) => [codexTotal(n, total)]],
])('%s: each request counts once, whatever happens as it is read', async (type, metric, linesOf) => {
  const mishap = fc.constantFrom('none', 'restart', 'lost place', 'torn journal', 'replay', 'rewrite');
  const request = fc.record({ own: fc.integer({ min: 1, max: 1e6 }), cut: fc.nat(300), mishap });
  const property = fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 6 }), async (requests) => {
    const { machine, file, session } = await oneSession(type);
    let total = 0;
    for (const [n, { own, cut, mishap }] of requests.entries()) {
      total += own;
      const text = jsonl(linesOf(n, own, total));
      appendFileSync(file.path, text.slice(0, cut));
      expect((await session.totals())[metric] ?? 0).toBeLessThanOrEqual(total);
      appendFileSync(file.path, text.slice(cut));
      if (mishap === 'replay') appendFileSync(file.path, readFileSync(file.path));
      if (mishap === 'rewrite') writeFileSync(file.path, `{}\n${readFileSync(file.path)}`);
      if (mishap === 'lost place') rmSync(session.folder.pathOf('usage.json'));
      if (mishap === 'torn journal') appendFileSync(session.folder.pathOf('usage.jsonl'), '{"format":1,"i');
      if (['restart', 'lost place', 'torn journal'].includes(mishap)) await machine.restart();
    }
    expect((await session.totals())[metric]).toBe(total);
  });
  await fc.assert(property, { numRuns: 15 });
});
