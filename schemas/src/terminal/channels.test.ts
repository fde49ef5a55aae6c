import { expect, test } from 'vitest';
import { DroverError } from '../errors';
import { joinedChannels } from '../testing/joined';
import { splice } from './channels';
import { decodeFrame, encodeFrame, Kind } from './frames';

const closing = (channel) => new Promise((resolve) => channel.onClose(resolve));

test('two viewers with the same channel number stay apart across a shared hop', async () => {
  const machine = joinedChannels((channel, { sessionId }) => {
    channel.send(encodeFrame({ kind: Kind.output, offset: 0, data: Buffer.from(sessionId) }));
  });
  const watch = (sessionId) =>
    new Promise((resolve) => {
      const person = joinedChannels((channel, request) => splice(channel, machine.viewerEnd.open(request)));
      person.viewerEnd.open({ sessionId }).onFrame = (frame) =>
        resolve(Buffer.from(decodeFrame(frame).data).toString());
    });
  expect(await Promise.all([watch('one'), watch('two')])).toEqual(['one', 'two']);
});

test("a refusal's reason reaches the viewer, and an unexpected error's text does not", async () => {
  const { viewerEnd } = joinedChannels((_channel, { sessionId }) => {
    throw sessionId === 'gone'
      ? new DroverError('SESSION_NOT_FOUND', 'No such session.')
      : new Error('/home/secret');
  });
  expect(await closing(viewerEnd.open({ sessionId: 'gone' }))).toEqual({
    code: 'SESSION_NOT_FOUND',
    message: 'No such session.',
  });
  const reason = await closing(viewerEnd.open({ sessionId: 'other' }));
  expect(reason.code).toBe('INTERNAL');
  expect(reason.message).not.toContain('secret');
});

test('channels past the limit are refused, and a closed one frees its place', async () => {
  let accepted = 0;
  const { viewerEnd } = joinedChannels(() => void accepted++, { maxChannels: 1 });
  const first = viewerEnd.open({ sessionId: 'a' });
  expect(await closing(viewerEnd.open({ sessionId: 'b' }))).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  first.close();
  viewerEnd.open({ sessionId: 'c' });
  await expect.poll(() => accepted).toBe(2);
});

test('a channel on a congested socket is cut rather than queued', async () => {
  const { viewerEnd } = joinedChannels(() => {}, { unsentBytes: () => 2 ** 30 });
  expect(await closing(viewerEnd.open({ sessionId: 'a' }))).toMatchObject({ code: 'STREAM_INTERRUPTED' });
});
