import { once } from 'node:events';
import { createTRPCClient } from '@trpc/client';
import { initTRPC } from '@trpc/server';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { DroverError, reasonOf } from '../errors';
import { ROUTER_OPTIONS } from './error-shape';
import { Peer } from './peer';

const t = initTRPC.create(ROUTER_OPTIONS);
const router = t.router({
  double: t.procedure.input(z.object({ value: z.number() })).query(({ input }) => input.value * 2),
  refuse: t.procedure.mutation(() => {
    throw new DroverError('FORBIDDEN', 'Ask an admin.');
  }),
  crash: t.procedure.mutation(() => {
    throw new Error('ENOENT: /home/someone/private');
  }),
  hang: t.procedure.query(() => new Promise(() => {})),
  follow: t.procedure.subscription(async function* ({ signal }) {
    yield 'first';
    await once(signal, 'abort');
  }),
});

/** The end that dials is the one that serves, as a daemon does. */
async function connect(options = {}) {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  await once(server, 'listening');
  const dialled = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[accepted]] = await Promise.all([once(server, 'connection'), once(dialled, 'open')]);
  const faults = [];
  const serving = new Peer(dialled);
  serving.serve({ router, context: {}, onFault: (error) => faults.push(error.message) });
  const calling = new Peer(accepted, options);
  onTestFinished(() => {
    dialled.terminate();
    server.close();
  });
  return { serving, calling, faults, client: createTRPCClient({ links: [calling.link()] }) };
}

const refusal = (call) => call.then(() => undefined, reasonOf);

test('calls get their result, or a reason code', async () => {
  const { client, faults } = await connect();
  expect(await client.double.query({ value: 21 })).toBe(42);
  expect(await refusal(client.refuse.mutate())).toEqual({ code: 'FORBIDDEN', message: 'Ask an admin.' });
  expect(await refusal(client.double.query({ value: 'x' }))).toEqual({
    code: 'INVALID_INPUT',
    message: expect.stringContaining('value: '),
  });
  expect(await refusal(client.missing.query())).toMatchObject({ code: 'UNKNOWN_PROCEDURE' });
  expect(faults).toEqual([]);
});

test("an unexpected error's text goes to the log and not to the caller", async () => {
  const { client, faults } = await connect();
  expect(await refusal(client.crash.mutate())).toEqual({
    code: 'INTERNAL',
    message: expect.not.stringContaining('private'),
  });
  expect(faults).toEqual(['ENOENT: /home/someone/private']);
});

test('a lost socket fails open calls, subscriptions and later calls', async () => {
  const { client, serving } = await connect({ lostReason: { code: 'MACHINE_OFFLINE', message: 'Offline.' } });
  const call = refusal(client.hang.query());
  const subscription = new Promise((resolve) => {
    client.follow.subscribe(undefined, { onData: () => serving.socket.terminate(), onError: resolve });
  }).then(reasonOf);
  expect((await call).code).toBe('MACHINE_OFFLINE');
  expect((await subscription).code).toBe('MACHINE_OFFLINE');
  expect((await refusal(client.double.query({ value: 1 }))).code).toBe('MACHINE_OFFLINE');
});

test('a peer that falls silent is hung up on', async () => {
  const { calling, serving } = await connect({ heartbeatMs: 20 });
  serving.socket.pause();
  await expect.poll(() => calling.closed.aborted).toBe(true);
});

test.each([
  ['text that is no response', '{"id":'],
  ['a frame of no kind', Buffer.from([99, 0, 0, 0, 1])],
])('%s closes the socket', async (_name, data) => {
  const { serving } = await connect();
  serving.socket.send(data);
  const [code, reason] = await once(serving.socket, 'close');
  expect([code, String(reason)]).toEqual([1008, 'FRAME_INVALID']);
});
