import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startSession } from './testing/sessions';

test('controls and notices follow the state', async () => {
  const { session, reaches, send, screen } = await startSession();
  await reaches('idle');
  expect(session.detail.controls.map(({ kind }) => kind)).toEqual(['picker', 'image']);
  await expect(session.controls.use('halt')).rejects.toMatchObject({ code: 'NOT_SUPPORTED' });
  await send('a', 'work 600000');
  await reaches('generating');
  await session.controls.use('halt');
  await expect.poll(screen).toContain('Interrupted.');
  expect(session.detail.notice).toBeUndefined();
  await send('b', 'ask make');
  await expect
    .poll(() => session.detail.notice)
    .toEqual({ id: 'asks', title: 'Permission needed', body: 'It asks: Run this command?' });
});

test('a picker lists its choices, keeps messages out, and takes only a choice that is on screen', async () => {
  const { session, reaches, send, message, settles, screen, received } = await startSession();
  await reaches('idle');
  const { choices } = await session.controls.use('model');
  expect(choices).toEqual([
    { id: '1', label: 'Small', current: true },
    { id: '2', label: 'Large', current: false },
  ]);
  await send('m', '1');
  await expect.poll(() => message('m').note).toContain('menu');
  await expect(session.controls.choose('model', { id: '2', label: 'Medium' })).rejects.toMatchObject({
    code: 'DIALOG_STALE',
  });
  await session.controls.choose('model', choices[1]);
  await settles('m', 'delivered');
  expect(screen()).toContain('Model: Large');
  expect(received()).toEqual(['/model', '1']);
});

test('an image is saved on the machine and goes with the next message', async () => {
  const { session, reaches, send, settles, received } = await startSession();
  await reaches('idle');
  await session.controls.attachImage({ controlId: 'image', mediaType: 'image/png', base64: btoa('pixels') });
  await send('m', 'what is this?');
  await settles('m', 'delivered');
  const [, path] = /^@(\S+\.png) what is this\?$/.exec(received()[0]);
  expect(readFileSync(path, 'utf8')).toBe('pixels');
});

test("a provider's stop command is typed at the prompt, and never into a dialog", async () => {
  const stop = { strategy: 'command', command: 'exit 7', graceMs: 10_000 };
  const [idle, asking] = [await startSession({ stop }), await startSession({ stop, prompt: 'ask make' })];
  await Promise.all([idle.reaches('idle'), asking.reaches('approval')]);
  await Promise.all([idle.session.stop('Stopped.'), asking.session.stop('Stopped.')]);
  expect(idle.session.detail.exitCode).toBe(7);
  expect(asking.lines('answers.txt')).toEqual([]);
});
