import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listProcesses } from '../process/process-table';
import { startAgent } from './testing/sessions';

const isRunning = async (pid) => (await listProcesses()).some((entry) => entry.pid === Number(pid));

test.each([
  [{ quirks: 'crash' }, /^Exited with code 3\. It printed: Error: the settings file is not valid$/],
  [{ quirks: 'future' }, /speaks version 99 of ACP/],
  [{ quirks: 'plain' }, /mode that asks before acting, "ask", could not be set\. The agent has no option/],
  [{ quirks: 'stuck-mode' }, /mode that asks before acting, "ask", could not be set\. The agent kept "auto"/],
  [
    { manifest: { acp: { askingOptions: { effort: 'off' } } } },
    /value of effort that asks before acting, "off"/,
  ],
  [{ model: 'huge' }, /model, "huge", could not be set.*Use one of: small, large/],
  [{ quirks: 'hang', manifest: { acp: { startTimeoutMs: 200 } } }, /did not answer within 0\.2 s/],
])('a start that fails ends the session, says why and sends nothing: %j', async (options, note) => {
  const agent = await startAgent({ prompt: 'hello', ...options });
  await agent.reaches('exited');
  expect(agent.detail.statusNote).toMatch(note);
  expect(agent.message('prompt').state).toBe('failed');
  expect(agent.received()).toEqual([]);
  expect(await isRunning(agent.detail.pid)).toBe(false);
});

test('a hang at the start shows what was printed, and an ignored cancel never shows idle', async () => {
  const [hung, deaf] = await Promise.all([startAgent({ quirks: 'hang' }), startAgent({ prompt: 'deaf' })]);
  await deaf.settles('prompt', 'delivered');
  await deaf.session.cancel();
  await deaf.send('next', { messageId: 'next' });
  await expect.poll(() => deaf.detail.cancelling.ignored).toBe(true);
  expect(deaf.detail).toMatchObject({
    status: 'generating',
    statusNote: expect.stringContaining('Stop the session'),
  });
  await deaf.session.stop('Stopped.');
  expect(deaf.received()).toEqual(['deaf']);
  expect(deaf.detail).toMatchObject({
    status: 'exited',
    cancelling: undefined,
    messages: [{}, { state: 'failed' }],
  });

  await expect
    .poll(() => hung.detail.statusNote)
    .toBe('It is slow to start. It printed: Open the sign-in page. Paste your code:');
  expect(hung.detail.status).toBe('starting');
});

test('stray output is shown, without secrets, and loses no message', async () => {
  const agent = await startAgent({ prompt: 'stray', env: { FAKE_API_KEY: 'made-up-secret' } });
  await agent.reaches('idle');
  expect(agent.said()).toEqual(['user: stray', 'assistant: Still here.']);
  await expect.poll(() => agent.session.screenText()).toContain('the key $FAKE_API_KEY is about');
  expect(await agent.session.screenText()).toContain(
    'Update available!\n{"level":"info"}\n[1,2]\nnull\n{broken\nLoading...',
  );
  await agent.session.stop('Stopped.');
  expect((await agent.folder.readScreen()).text).toContain('Update available!');
});

test('a turn that fails or stops early says so, and the next one works', async () => {
  const agent = await startAgent({ prompt: 'fail' });
  await agent.tell('stop max_tokens');
  await agent.tell('say Fine.');
  expect(agent.said().filter((line) => !line.startsWith('user'))).toEqual([
    'system: The agent reported an error: Internal error: The model is overloaded',
    'system: The agent stopped at its token limit.',
    'assistant: Fine.',
  ]);
});

test.each([
  ['exit 7', /^Exited with code 7\. It printed: Out of cheese$/],
  ['huge', /sent a message of more than/],
])('"%s" ends the session and its children, and is never shown as idle', async (text, note) => {
  const agent = await startAgent({ prompt: 'child' });
  await agent.reaches('idle');
  const changes = agent.host.watch();
  await changes.next();
  await agent.send(text);
  await agent.send('never');
  for await (const [{ status }] of changes) {
    if (status === 'exited') break;
    expect(status).toBe('generating');
  }
  expect(agent.detail.statusNote).toMatch(note);
  expect(agent.message(agent.detail.messages[2].id).state).toBe('failed');
  expect(await isRunning(agent.read('child.pid'))).toBe(false);
});

test('an agent that closes its output and ignores signals is ended', async () => {
  const agent = await startAgent({ quirks: 'stubborn', prompt: 'mute' });
  await agent.reaches('exited');
  expect(agent.detail.statusNote).toBe('The agent closed its connection.');
  expect(await isRunning(agent.detail.pid)).toBe(false);
});

test('a signed-out agent waits for a person, and starts afresh on each try', async () => {
  const agent = await startAgent({ quirks: 'signed-out', prompt: 'hello', stored: { autoApprove: true } });
  await agent.reaches('approval');
  const { dialog, pid } = agent.detail;
  expect(dialog).toMatchObject({ kind: 'sign-in', options: [{ id: 'try-again' }, { id: 'browser' }] });
  expect(dialog.excerpt).toMatch(/^Authentication required\n\nSign in on the machine[\s\S]*Run "node login"/);
  expect(agent.message('prompt').note).toContain('signed in');

  await agent.answer('try-again');
  await agent.reaches('approval');
  expect(await isRunning(pid)).toBe(false);
  agent.write('signed-in');
  await agent.answer('try-again');
  await agent.reaches('idle');
  expect(agent.received()).toEqual(['hello']);
});

test.each(['try-again', 'browser'])(
  'a prompt refused for sign-in fails with its text kept, and "%s" goes on',
  async (option) => {
    const agent = await startAgent({ prompt: 'say One.' });
    await agent.reaches('idle');
    agent.write('quirks.txt', 'expired');
    const { id } = await agent.tell('say Two.', 'approval');
    await agent.settles(id, 'failed');
    expect(agent.message(id).note).toBe('The agent refused it: Authentication required');
    expect(await agent.folder.readUnsent(id)).toBe('say Two.');
    await agent.send('status');
    if (option === 'try-again') agent.write('signed-in');
    await agent.answer(option);
    await agent.reaches('idle');
    expect(agent.received()).toEqual(['say One.', 'status']);
    expect(agent.said().filter((line) => line.startsWith('assistant'))).toEqual([
      'assistant: One.',
      'assistant: ask small low',
    ]);
  },
);

test('a conversation that the agent has lost is begun anew only if it was empty', async () => {
  const agent = await startAgent();
  await agent.reaches('idle');
  await agent.resume();
  await agent.tell('hello');
  rmSync(
    join(
      agent.dir,
      readdirSync(agent.dir).find((name) => name.endsWith('.history')),
    ),
  );
  await agent.resume();
  await agent.reaches('exited');
  expect(agent.detail.statusNote).toContain('Resource not found');
});

test('a resume goes on without a model that has been withdrawn, and says so', async () => {
  const agent = await startAgent({ prompt: 'hello' });
  await agent.reaches('idle');
  await agent.resume({ model: 'retired' });
  await agent.tell('status');
  expect(agent.said().slice(2)).toEqual([
    expect.stringContaining('system: The model, "retired", could not be set.'),
    'user: status',
    'assistant: ask small low',
  ]);
});

test('a program that cannot be run is refused at once', async () => {
  await expect(startAgent({ executable: '/nowhere/agent' })).rejects.toMatchObject({
    code: 'LAUNCH_FAILED',
    message: expect.stringContaining('Check its program'),
  });
});
