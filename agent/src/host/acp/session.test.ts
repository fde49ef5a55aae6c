import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SessionDetail } from '@drover/schemas/session';
import { expect, test } from 'vitest';
import { PERSON } from '../testing/sessions';
import { startAgent } from './testing/sessions';

const refusal = (code, message = '') => ({ code, message: expect.stringContaining(message) });

test('a turn is written as chat parts, with streamed text coalesced', async () => {
  const agent = await startAgent({ prompt: 'demo' });
  await agent.reaches('idle');
  expect(agent.chat()).toMatchObject([
    { kind: 'user', text: 'demo' },
    { kind: 'thought', text: 'The sum is a float, so it needs rounding at the end.' },
    {
      kind: 'plan',
      steps: [{ text: 'Read the code', status: 'done' }, { status: 'done' }, { status: 'done' }],
    },
    { kind: 'assistant', text: 'I will read the code first.' },
    { kind: 'tool', name: 'read', status: 'done', output: expect.stringContaining('let sum') },
    {
      kind: 'tool',
      diffs: [{ patch: expect.stringMatching(/^@@[\s\S]*\n- {2}return sum;\n\+ {2}return Math/) }],
    },
    { kind: 'tool', title: 'npm test', input: 'npm test', output: 'Tests  12 passed (12)' },
    { kind: 'assistant', text: expect.stringMatching(/^## Rounded[\s\S]*plain numbers\.$/) },
  ]);
  expect(SessionDetail.parse(agent.detail)).toMatchObject({
    provider: { category: 'acp' },
    lastLine: '- Prices are still plain numbers.',
    commands: [{ name: 'review', hint: 'what to look for' }, { name: 'compact' }],
  });

  await agent.tell('count 3000');
  expect(agent.chat().at(-1).text).toBe(Array.from({ length: 3000 }, (_, n) => `${n + 1} `).join(''));
  expect(agent.parts().length).toBeLessThan(1500);
  await agent.tell('demo');
  expect(agent.chat().filter(({ kind }) => kind === 'tool')).toHaveLength(6);
});

test('it claims no capability that it lacks, and has no terminal', async () => {
  const agent = await startAgent({ prompt: 'read notes.txt' });
  await agent.reaches('idle');
  expect(agent.wire()[0].params.clientCapabilities).toEqual({
    fs: { readTextFile: false, writeTextFile: false },
    terminal: false,
  });
  expect(agent.said().at(-1)).toBe('assistant: -32601');
  expect(() => agent.host.terminal('s1')).toThrow('has no terminal');
});

test('messages wait for their turn, can be edited or withdrawn, and arrive whole and once', async () => {
  const agent = await startAgent({ prompt: 'until go' });
  await agent.settles('prompt', 'delivered');
  const long = 'é😀\n'.repeat(100_000);
  await Promise.all(['a', 'b', 'c', 'a'].map((id) => agent.send(id === 'c' ? long : id, { messageId: id })));
  expect(agent.message('c')).toMatchObject({
    state: 'queued',
    note: expect.stringContaining('current turn'),
  });
  await agent.session.edit('a', 'one\ntwo');
  await agent.session.withdraw('b');
  await expect(agent.session.withdraw('prompt')).rejects.toMatchObject(refusal('INVALID_INPUT'));

  agent.write('go');
  const statuses = new Set();
  for await (const [{ status, messages }] of agent.host.watch()) {
    if (messages.at(-1).state === 'delivered') break;
    statuses.add(status);
  }
  expect([...statuses]).toEqual(['generating']);
  await agent.tell('a', 'idle', { messageId: 'a' });
  expect(agent.received()).toEqual(['until go', 'one\ntwo', long]);
  expect(agent.said().at(-2)).toBe(`user: ${long}`);
});

test('a message is uncertain on disk before the agent can have it, and again if that ends in silence', async () => {
  const agent = await startAgent();
  await agent.reaches('idle');
  await agent.send('work 60000');
  await expect.poll(agent.received).toHaveLength(1);
  expect((await agent.folder.readRecord()).session.messages[0].state).toMatch(/uncertain|delivered/);
  await expect.poll(() => agent.detail.messages[0].state).toBe('delivered');
  expect(agent.detail.status).toBe('generating');
  const [{ id, sentAt, settledAt }] = agent.detail.messages;
  expect(settledAt).toBeGreaterThan(sentAt);

  process.kill(agent.detail.pid, 'SIGKILL');
  await agent.reaches('exited');
  expect(agent.message(id).state).toBe('uncertain');
  expect(await agent.folder.readUnsent(id)).toBe('work 60000');
});

test('one answer wins, repeating it is harmless, and any other is refused', async () => {
  const agent = await startAgent({ prompt: 'ask rm -r build | git push' });
  await agent.reaches('approval');
  const { dialog } = agent.detail;
  expect(dialog).toMatchObject({ kind: 'permission', title: 'Run this command?', excerpt: 'rm -r build' });
  await expect(agent.answer('maybe')).rejects.toMatchObject(refusal('OPTION_NOT_FOUND', 'always, yes, no'));

  const first = { dialogId: dialog.id, answerId: 'first' };
  await agent.answer('yes', first);
  await agent.answer('yes', first);
  await expect(agent.answer('no', { dialogId: dialog.id })).rejects.toMatchObject(
    refusal('DIALOG_STALE', 'Member'),
  );
  await expect.poll(() => agent.detail.dialog?.excerpt).toBe('git push');
  await agent.answer('no');
  await agent.reaches('idle');
  expect(agent.read('answers.txt')).toBe('yes\nno\n');
  expect(agent.detail.closedDialogs).toMatchObject([
    { id: dialog.id, outcome: 'answered', answered: { optionId: 'yes', by: PERSON } },
    { outcome: 'answered', answered: { optionId: 'no' } },
  ]);
  expect(agent.chat().flatMap(({ status }) => status ?? [])).toEqual(['done', 'failed']);
});

test('a request to edit shows its diff, and a cancel withdraws it', async () => {
  const agent = await startAgent({ prompt: 'edit total.js' });
  await agent.reaches('approval');
  const { dialog } = agent.detail;
  expect(dialog).toMatchObject({ title: 'Edit total.js', excerptIsDiff: true });
  expect(dialog.excerpt).toMatch(/^--- .*total\.js\n\+\+\+ .*total\.js\n@@[\s\S]*\n\+ {2}return Math/);

  await agent.session.cancel();
  expect(agent.detail).toMatchObject({
    status: 'generating',
    dialog: undefined,
    interrupted: true,
    cancelling: { ignored: false },
    closedDialogs: [{ outcome: 'withdrawn' }],
  });
  await expect(agent.answer('yes', { dialogId: dialog.id })).rejects.toMatchObject(refusal('DIALOG_STALE'));
  await agent.tell('hello');
  expect(agent.read('answers.txt')).toBe('cancelled\n');
  expect(agent.detail.interrupted).toBeUndefined();
  expect(agent.said()).toEqual([
    'user: edit total.js',
    'system: Interrupted.',
    'user: hello',
    'assistant: You said: hello',
  ]);
  expect(agent.detail.cancelling).toBeUndefined();
});

test('auto-approval allows once, whatever the labels say, until it is switched off', async () => {
  const agent = await startAgent({ prompt: 'ask ls | pwd', stored: { autoApprove: true } });
  await agent.reaches('idle');
  expect(agent.read('answers.txt')).toBe('yes\nyes\n');
  expect(agent.detail).toMatchObject({
    autoApproves: true,
    autoApproval: { answers: [{ excerpt: 'ls', option: 'Go ahead' }, { excerpt: 'pwd' }] },
  });
  agent.session.updateProvider({ autoApproveMode: null });
  await agent.tell('ask ls', 'approval');
  await agent.session.stop('Stopped.');
  expect(agent.detail.autoApproves).toBeUndefined();
  expect(agent.detail.closedDialogs.at(-1).outcome).toBe('ended');
});

test('a plan waits for a person despite auto-approval, and an allowed call shows as running', async () => {
  const agent = await startAgent({ prompt: 'propose', stored: { autoApprove: true } });
  await agent.reaches('approval');
  expect(agent.detail.dialog).toMatchObject({ kind: 'choice', excerpt: '1. Round the total' });
  await agent.session.cancel();
  await agent.tell('propose', 'approval');
  await agent.answer('yes');
  await expect.poll(() => agent.chat().flatMap(({ status }) => status ?? [])).toEqual(['failed', 'running']);
  expect(agent.detail.autoApproval.answers).toEqual([]);
});

test.each(['', 'legacy'])('modes and models are chosen at launch and later (%s)', async (quirks) => {
  const agent = await startAgent({ quirks, prompt: 'status', model: ' LARGE ' });
  await agent.reaches('idle');
  expect(agent.said().at(-1)).toBe('assistant: ask large low');
  await agent.session.setOption('Model', 'small model');
  await agent.session.setOption('mode', 'plan');
  await agent.tell('status');
  expect(agent.said().slice(-4)).toEqual([
    'system: Model set to Small model.',
    'system: Mode set to Plan only.',
    'user: status',
    'assistant: plan small low',
  ]);
  await expect(agent.session.setOption('model', 'huge')).rejects.toMatchObject(
    refusal('OPTION_NOT_FOUND', 'small, large'),
  );
  await expect(agent.session.setOption('colour', 'red')).rejects.toMatchObject(
    refusal('OPTION_NOT_FOUND', 'mode, model'),
  );
  await agent.tell('mode auto');
  expect(agent.detail.options.slice(0, 2)).toMatchObject([
    { category: 'mode', value: 'auto' },
    { category: 'model', value: 'small' },
  ]);
  expect(agent.detail.model).toBe('small');
});

test("the manifest's options stand in where the agent offers none", async () => {
  const option = (category, configId, ...values) => ({
    category,
    configId,
    defaultValue: values[0],
    options: values.map((value) => ({ value })),
  });
  const staticConfigOptions = [
    option('model', 'model', 'small', 'large'),
    option('mode', 'approval_mode', 'auto', 'ask', 'gone'),
  ];
  const agent = await startAgent({
    quirks: 'plain',
    prompt: 'status',
    model: 'large',
    manifest: { staticConfigOptions },
  });
  await agent.reaches('idle');
  expect(agent.said().at(-1)).toBe('assistant: ask large low');
  await expect(agent.session.setOption('approval_mode', 'gone')).rejects.toMatchObject(
    refusal('AGENT_REFUSED', 'No mode "gone"'),
  );
  expect(agent.detail.options[1]).toMatchObject({ label: 'Approval mode', value: 'ask' });

  const manifest = { staticConfigOptions, thinkingLevelOptions: ['high'] };
  const offering = await startAgent({ prompt: 'status', thinkingLevel: 'high', manifest });
  await offering.reaches('idle');
  expect(offering.detail.options.map(({ id }) => id)).toEqual(['mode', 'model', 'effort']);
  expect(offering.said().at(-1)).toBe('assistant: ask small high');
});

test('images are saved once and sent, and refused by an agent that takes none', async () => {
  const images = [{ mediaType: 'image/png', base64: 'aGVyZA==' }];
  const agent = await startAgent();
  await agent.send('status', { messageId: 'm', images });
  await agent.tell('status', 'idle', { messageId: 'm', images });
  const uploads = agent.folder.pathOf('uploads');
  expect(agent.chat()).toMatchObject([
    { images: readdirSync(uploads) },
    { text: 'ask small low image/png:aGVyZA==' },
  ]);
  expect(readFileSync(join(uploads, agent.chat()[0].images[0]), 'utf8')).toBe('herd');

  const plain = await startAgent({ quirks: 'plain', manifest: { acp: {} } });
  await plain.reaches('idle');
  expect(plain.detail.takesImages).toBe(false);
  await expect(plain.send('status', { images })).rejects.toMatchObject(refusal('NOT_SUPPORTED'));
  await expect(plain.resume()).rejects.toMatchObject(
    refusal('NOT_SUPPORTED', 'no conversation that it can load'),
  );
});

test.each(['', 'late-replay'])(
  'a resume keeps the model, asks again, and doubles nothing (%s)',
  async (quirks) => {
    const agent = await startAgent({ quirks, prompt: 'demo' });
    await agent.reaches('idle');
    await agent.session.setOption('model', 'large');
    await agent.session.setOption('mode', 'auto');
    const before = agent.chat();
    await agent.resume();
    await agent.tell('status');
    expect(agent.chat()).toMatchObject([...before, { text: 'status' }, { text: 'ask large low' }]);
    expect(agent.wire().filter(({ method }) => method === 'session/new')).toHaveLength(1);
  },
);
