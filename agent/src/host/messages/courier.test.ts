import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInSpec } from '../../spec/testing/providers';
import { FAKE_SPEC, script, startSession } from '../testing/sessions';

const slowToSubmit = {
  spec: { ...FAKE_SPEC, send_message: { ...FAKE_SPEC.send_message, delay_ms_before_submit: 1500 } },
};

test('messages sent during start-up and while busy arrive once each, in order', async () => {
  const { send, settles, received, message, dir } = await startSession({
    prompt: 'work 500',
    env: { FAKE_STARTS_AFTER: 'go' },
  });
  await Promise.all([send('a', 'first'), send('b', 'second'), send('a', 'first')]);
  expect(message('prompt')).toMatchObject({ state: 'queued', note: 'Waiting for the program to start.' });
  writeFileSync(join(dir, 'go'), '');
  await settles('b', 'delivered');
  expect(await send('a', 'first')).toMatchObject({ state: 'delivered' });
  expect(received()).toEqual(['work 500', 'first', 'second']);
});

test('several lines, and 200 KB, are each one submission', async () => {
  const { send, settles, received } = await startSession();
  const long = 'é😀 and text '.repeat(13_000);
  await send('lines', 'one\r\ntwo\nthree');
  await send('long', long);
  await settles('long', 'delivered');
  await expect.poll(received).toEqual(['one\ntwo\nthree', long]);
});

test('a message cannot end its own paste or press keys', async () => {
  const { send, settles, received } = await startSession();
  await send('m', 'a\x1b[201~\rexit 1\x03');
  await settles('m', 'delivered');
  expect(received()).toEqual(['a␛[201~\nexit 1␃']);
});

test('a message is never typed into a dialog', async () => {
  const { send, reaches, message, keyboard, settles, received, lines } = await startSession({
    prompt: 'ask rm -r build',
  });
  await reaches('approval');
  await send('m', '1');
  await expect.poll(() => message('m').note).toBe('Waiting for the dialog to be answered.');
  (await keyboard())('2');
  await settles('m', 'delivered');
  expect(lines('answers.txt')).toEqual(['no']);
  expect(received()).toEqual(['ask rm -r build', '1']);
});

test('Enter is held back if a dialog opens while the text is being typed', async () => {
  const program = script(
    `stty raw -echo; printf ready; head -c 5 >/dev/null; printf '\\033]2;asking\\007'; exec cat >keys`,
  );
  const spec = { ...slowToSubmit.spec, transitions: [...program.spec.transitions, ...FAKE_SPEC.transitions] };
  const { message, settles, folder } = await startSession({ ...program, spec, prompt: 'hello' });
  await settles('prompt', 'uncertain');
  expect(message('prompt').note).toContain('not submitted');
  expect(await folder.readUnsent('prompt')).toBe('hello');
});

test('a message waits for a half-typed line, and says so', async () => {
  const { send, reaches, message, keyboard, settles, received, screen } = await startSession();
  await reaches('idle');
  const type = await keyboard();
  type('abc');
  await expect.poll(screen).toContain('agent> abc');
  await send('m', 'hello');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(message('m')).toMatchObject({ state: 'queued', note: expect.stringContaining('half typed') });
  type('\x15');
  await settles('m', 'delivered');
  expect(received()).toEqual(['hello']);
});

test.each([
  ['recalled from history', '\x1b[A', '$ echo earlier'],
  ['left by moving to its start', 'abc\x01', '$ abc'],
])('a message waits for a line that was %s', async (_name, keys, shown) => {
  const bash = script('echo ready; HISTFILE= PS1="$ " exec bash --norc');
  const { send, settles, message, keyboard, screen } = await startSession({
    ...bash,
    prompt: 'echo earlier',
  });
  await settles('prompt', 'delivered');
  await expect.poll(screen).toMatch(/^earlier\n\$$/m);
  const type = await keyboard();
  type(keys);
  await expect.poll(() => screen().split('\n').at(-1)).toBe(shown);
  await send('m', 'echo later');
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(message('m').state).toBe('queued');
  type('\x05\x15');
  await expect.poll(screen).toMatch(/^\$ echo later\nlater$/m);
});

test('keys that the program swallowed do not hold a message back', async () => {
  const { send, reaches, keyboard, settles } = await startSession(
    script('stty -echo; echo ready; read line; echo got; cat'),
  );
  await reaches('idle');
  (await keyboard())('q');
  await send('m', 'hello');
  await settles('m', 'delivered');
});

test('keys pressed while a message is being typed come after it, and the disk says it is in doubt until then', async () => {
  const { send, reaches, keyboard, settles, received, screen, folder } = await startSession(slowToSubmit);
  await reaches('idle');
  const type = await keyboard();
  await send('m', 'hello');
  await expect.poll(screen).toContain('agent> hello');
  type('xyz');
  expect((await folder.readRecord()).session.messages).toMatchObject([{ id: 'm', state: 'uncertain' }]);
  await settles('m', 'delivered');
  expect(received()).toEqual(['hello']);
  await expect.poll(screen).toContain('agent> xyz');
  await expect.poll(() => folder.readUnsent('m')).toBeUndefined();
});

test('the text of an interrupted message is not submitted along with the next', async () => {
  const { session, send, reaches, keyboard, settles, received, screen, message } =
    await startSession(slowToSubmit);
  await reaches('idle');
  await send('first', 'delete the database');
  await expect.poll(screen).toContain('agent> delete');
  await session.cancel();
  await settles('first', 'uncertain');
  await send('second', 'hello');
  await expect.poll(() => message('second').note).toContain('half typed');
  (await keyboard())('\x15');
  await settles('second', 'delivered');
  expect(received()).toEqual(['hello']);
});

test("a message waits for a shell's job that is not reading, and reaches one that is", async () => {
  const shell = { command: '/bin/bash', args: ['--norc'], spec: builtInSpec('shell'), env: { HISTFILE: '' } };
  const { session, send, reaches, settles, message, screen, lines } = await startSession({
    ...shell,
    prompt: 'sleep 600',
  });
  await reaches('generating');
  await send('a', 'echo ran > proof');
  await expect.poll(() => message('a').note).toBe('Waiting for the current turn to finish.');
  await session.cancel();
  await expect.poll(() => lines('proof')).toEqual(['ran']);

  await send('b', `${process.execPath} -i`);
  await expect.poll(screen).toContain('Welcome to Node');
  await send('c', '6 * 7');
  await settles('c', 'delivered');
  await expect.poll(screen).toMatch(/^42$/m);
});

test('an id cannot be used for two different messages', async () => {
  const { send } = await startSession(script('cat'));
  await send('m', 'one');
  await expect(send('m', 'two')).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});

test('a line that the kernel would cut fails visibly, and is not typed', async () => {
  const { settles, message, screen } = await startSession({
    ...script('echo ready; cat'),
    prompt: 'x'.repeat(5000),
  });
  await settles('prompt', 'failed');
  expect(message('prompt').note).toContain('4095 bytes');
  expect(screen()).toBe('ready');
});

test('a withdrawn message never arrives, and one left waiting at the end fails with its text kept', async () => {
  const { session, send, reaches, message, received, folder } = await startSession({ prompt: 'work 60000' });
  await reaches('generating');
  await send('withdrawn', 'one');
  await send('left', 'two');
  expect(await session.courier.withdraw('withdrawn')).toMatchObject({ state: 'failed', note: 'Withdrawn.' });
  await session.stop('Stopped.');
  expect(message('left').state).toBe('failed');
  expect(await folder.readUnsent('left')).toBe('two');
  expect(received()).toEqual(['work 60000']);
});

test('an edited message keeps its place, and a late retry of its send does not undo the edit', async () => {
  const { session, send, reaches, settles, received } = await startSession({ prompt: 'work 60000' });
  await reaches('generating');
  await send('a', 'frist');
  await send('b', 'second');
  expect(await session.edit('a', 'first\nof two')).toMatchObject({
    state: 'queued',
    preview: 'first\nof two',
  });
  await send('a', 'frist');
  await session.cancel();
  await settles('b', 'delivered');
  expect(received()).toEqual(['work 60000', 'first\nof two', 'second']);
});

test('a message cannot be edited or withdrawn once its typing has begun', async () => {
  const { session, settles, received, screen } = await startSession({ ...slowToSubmit, prompt: 'hello' });
  const refused = { code: 'INVALID_INPUT' };
  await expect.poll(screen).toContain('agent> hello');
  await expect(session.edit('prompt', 'other')).rejects.toMatchObject(refused);
  await expect(session.withdraw('prompt')).rejects.toMatchObject(refused);
  await settles('prompt', 'delivered');
  await expect(session.edit('prompt', 'other')).rejects.toMatchObject(refused);
  await expect(session.edit('unknown', 'other')).rejects.toMatchObject(refused);
  expect(received()).toEqual(['hello']);
});

test('the queue has a bound', async () => {
  const { send } = await startSession(script('cat'));
  await Promise.all(Array.from({ length: 100 }, (_, index) => send(`m${index}`, 'text')));
  await expect(send('extra', 'text')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
