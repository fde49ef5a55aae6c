import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { expect, test } from 'vitest';
import { PRIVATE_PATH, SECRET, sessionOf } from '../../adapters/testing/adapters';
import { GAP, USAGE_JOURNAL } from '../../usage/journal';
import { jsonLines } from '../acp/testing/sessions';
import { PERSON } from '../testing/sessions';

const isAlive = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

test('gives each message once and in order, the first as a start and the rest as resumed turns', async () => {
  const session = await sessionOf({
    runtime:
      "resumeTurn: (turn) => ({ outcome: 'completed', text: turn.text + ' in ' + turn.conversationId })",
  });
  await Promise.all([session.send('one', 'm1'), session.send('two', 'm2'), session.send('one', 'm1')]);
  await session.tell('three');
  expect(session.said().filter((line) => line.startsWith('assistant'))).toEqual([
    'assistant: one',
    'assistant: two in c1',
    'assistant: three in c1',
  ]);
  expect(session.driver.detail).toMatchObject({ provider: { category: 'adapter' }, lastLine: 'three in c1' });

  await session.driver.stop('Stopped.');
  const { launch, session: earlier } = await session.folder.readRecord();
  expect(earlier).toMatchObject({ status: 'exited', statusNote: 'Stopped.' });
  expect(earlier.reasonCode).toBeUndefined();
  const resume = { id: launch.agentSessionId };
  const again = await session.machine.launch('test:team', { sessionId: earlier.id, earlier, resume });
  await again.tell('four');
  expect(again.said().at(-1)).toBe('assistant: four in c1');
});

test('goes on after an interrupt and after a failed turn', async () => {
  const session = await sessionOf({});
  await session.tell('wait', 'generating');
  await session.driver.cancel();
  await session.reaches('idle');
  await session.tell('fail');
  await session.tell('hello');
  expect(session.said().filter((line) => !line.startsWith('user'))).toEqual([
    'system: Interrupted.',
    'system: The turn failed. It failed.',
    'assistant: hello',
  ]);
});

test('offers no interrupt that the adapter does not claim', async () => {
  const session = await sessionOf({ manifest: "capabilities: { cancel: 'unsupported' }" });
  expect(session.driver.detail.canCancel).toBe(false);
  await expect(session.driver.cancel()).rejects.toMatchObject({ code: 'NOT_SUPPORTED' });
});

test('puts its questions to a person, and withdraws them at an interrupt', async () => {
  const ask = `async (turn) => ({ outcome: 'completed', text: 'got ' + await turn.ask({
    title: 'Deploy?', excerpt: 'deploy --all', options: [{ id: 'go on', label: 'Yes' }, { id: 'no', label: 'No' }] }) })`;
  const session = await sessionOf({ runtime: `startTurn: ${ask}, resumeTurn: ${ask}` });
  await session.tell('one', 'approval');
  const { id: dialogId, options, ...dialog } = session.driver.detail.dialog;
  expect(dialog).toMatchObject({ kind: 'permission', title: 'Deploy?', excerpt: 'deploy --all' });
  await session.driver.answer({ answerId: newId(), dialogId, optionId: options[0].id, by: PERSON });
  await session.tell('two', 'approval');
  await session.driver.cancel();
  await session.reaches('idle');
  expect(session.said()).toEqual([
    'user: one',
    'assistant: got go on',
    'user: two',
    'assistant: got undefined',
  ]);
});

test('is not idle, and holds messages, while the adapter works on or is unhealthy', async () => {
  const session = await sessionOf({
    runtime: `state: () => (fs.existsSync('working') ? 'working' : 'idle'),
      health: () => ({ healthy: !fs.existsSync('sick'), message: 'Lost ${PRIVATE_PATH}' })`,
  });
  const { dir } = session.machine;
  writeFileSync(join(dir, 'working'), '');
  await session.reaches('generating');
  writeFileSync(join(dir, 'sick'), '');
  await session.reaches('unknown');
  await session.send('hello');
  expect(session.driver.detail).toMatchObject({
    reasonCode: 'PROVIDER_UNHEALTHY',
    statusNote: 'Lost [path]',
    messages: [{ state: 'queued', note: 'Waiting for the adapter to recover.' }],
  });
});

test.each([
  [
    'throws',
    "create() { throw new Error('no') }",
    'PROVIDER_CREATE_FAILED',
    "factory failed. The machine's log",
  ],
  [
    'explains',
    "create() { throw new AdapterError('No seat is free.') }",
    'PROVIDER_CREATE_FAILED',
    'No seat is free.',
  ],
  ['exits', 'create: () => process.exit(0)', 'PROVIDER_CREATE_FAILED', 'exited with code 0'],
  [
    'returns too little',
    'create: () => ({ state() {} })',
    'PROVIDER_RUNTIME_INVALID',
    'lacks startTurn, health',
  ],
])('a factory that %s ends its session with a reason', async (_how, definition, reasonCode, note) => {
  const { driver } = await sessionOf({ definition }, 'exited');
  expect(driver.detail).toMatchObject({ reasonCode, statusNote: expect.stringContaining(note) });
});

test.each([
  ['exits', 'process.exit(7)', 'The adapter exited with code 7.'],
  ['crashes', "{ setTimeout(() => { throw new Error('late') }); return forever() }", 'The adapter crashed.'],
])(
  'an adapter that %s in a turn ends only its own session, which never looks idle',
  async (_how, body, note) => {
    const session = await sessionOf({
      runtime: `startTurn: (turn) => turn.text === 'hello' ? answer(turn) : (() => ${body})()`,
    });
    const other = await session.machine.launch('test');
    const seen = new Set();
    await session.send('die');
    await session.send('never');
    const watching = setInterval(() => seen.add(session.driver.detail.status), 1);
    await session.reaches('exited');
    clearInterval(watching);
    expect(seen).not.toContain('idle');
    expect(session.driver.detail).toMatchObject({
      reasonCode: 'PROVIDER_RUNTIME_INVALID',
      statusNote: expect.stringContaining(note),
    });
    expect(session.driver.detail.messages.at(-1).state).toBe('failed');
    await other.tell('hello');
  },
);

test('an adapter that spins shows as unknown, and stopping it ends all that it started', async () => {
  const session = await sessionOf({
    top: "import { spawn } from 'node:child_process';",
    runtime: `startTurn() {
      fs.writeFileSync('pid', String(spawn('sleep', ['600'], { detached: true, stdio: 'ignore' }).pid));
      for (;;);
    }`,
  });
  await session.tell('spin', 'unknown');
  expect(session.driver.detail.statusNote).toBe('The adapter is not responding.');
  const pids = [session.driver.detail.pid, readFileSync(join(session.machine.dir, 'pid'), 'utf8')];
  expect(pids.map(isAlive)).toEqual([true, true]);
  await session.driver.stop('Stopped.');
  expect(pids.map(isAlive)).toEqual([false, false]);
});

test('journals usage as it is reported, once however often it is read', async () => {
  const session = await sessionOf({
    manifest: "capabilities: { usage: 'supported' }",
    runtime: "usage: () => turns.map(({ id, text }) => ({ id, model: 'small', inputTokens: text.length }))",
  });
  await session.tell('one');
  await session.tell('three');
  await session.driver.stop('Stopped.');
  expect(
    jsonLines(session.folder.pathOf(USAGE_JOURNAL)).map(({ model, figures }) => [model, figures]),
  ).toEqual([
    ['small', { inputTokens: 3 }],
    ['small', { inputTokens: 5 }],
  ]);
});

test('takes the newest of a long list of reports', async () => {
  const session = await sessionOf({
    manifest: "capabilities: { usage: 'supported' }",
    runtime: "usage: () => Array.from({ length: 1001 }, (_, n) => ({ id: 'r' + n, inputTokens: n }))",
  });
  await session.driver.stop('Stopped.');
  expect(jsonLines(session.folder.pathOf(USAGE_JOURNAL)).at(-1).figures).toEqual({ inputTokens: 1000 });
});

test('says so when usage, a result or an event is not valid', async () => {
  const session = await sessionOf({
    manifest: "capabilities: { usage: 'supported' }",
    runtime: "usage: () => [{ id: 'a', input_tokens: 1 }], startTurn: (turn) => turn.say(42)",
  });
  await session.tell('hello');
  expect(session.said().filter((line) => line.startsWith('system'))).toEqual([
    expect.stringMatching(/Some usage may be missing.*input_tokens/),
    expect.stringContaining('sent something that is not valid'),
    expect.stringContaining('turn gave an answer that is not valid'),
  ]);
  expect(jsonLines(session.folder.pathOf(USAGE_JOURNAL))).toMatchObject([{ id: GAP }]);
});

test('a secret reaches nothing that is stored or shown, and a private path no error', async () => {
  const session = await sessionOf({
    runtime: `async startTurn(turn) {
      const key = context.secrets.api_key;
      const both = key + ' in ${PRIVATE_PATH}';
      console.error('Printed ' + both);
      for (const letter of key) turn.say(letter);
      turn.tool({ id: key, title: key, input: key, output: key, status: 'done' });
      if (turn.text === 'throw') throw new Error(both, { cause: { header: btoa('user:' + key) } });
      if (turn.text === 'explain') throw new AdapterError(both);
      if (turn.text === 'ask') await turn.ask({ title: key, excerpt: key, options: [{ id: key, label: key }] });
      if (turn.text === 'crash') await new Promise(() => Promise.reject(new AdapterError(both)));
      return { outcome: 'failed', message: both };
    }`,
  });
  for (const text of ['throw', 'explain', 'result']) await session.tell(text);
  await session.tell('ask', 'approval');
  const asking = session.driver.detail;
  await session.driver.cancel();
  await session.tell('crash', 'exited');

  const dir = session.folder.pathOf('');
  const files = readdirSync(dir).filter((name) => name.includes('.json'));
  const shown = JSON.stringify([asking, files.map((name) => readFileSync(join(dir, name), 'utf8'))]);
  const logged = session.machine.logged.join('\n');
  expect(session.driver.detail.statusNote).toBe('The adapter crashed. [secret] in [path]');
  expect(await session.driver.screenText()).toContain('Printed [secret] in [path]');
  expect(logged).toContain(`[secret] in ${PRIVATE_PATH}`);
  expect(shown + logged).not.toContain(SECRET.slice(0, 10));
  expect(shown).not.toContain('Acme');
});
