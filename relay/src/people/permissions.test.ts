import { LIMITS } from '@drover/schemas/limits';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import { callTRPCProcedure } from '@trpc/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { MAX_OPEN } from './connection';
import { procedure, router } from './trpc';

const relay = useRelay();

describe('the permission table', () => {
  test('refuses a procedure that it does not list', async () => {
    const connection = {
      member: { role: 'owner', teamId: relay.firstTeamId },
      caller: { kind: 'user' },
      admit: () => () => {},
    };
    const call = callTRPCProcedure({
      router: router({ forgotten: procedure.query(() => 'ran') }),
      path: 'forgotten',
      type: 'query',
      ctx: { ...relay.services, connection },
      getRawInput: async () => undefined,
    });
    expect(await outcome(call)).toBe('FORBIDDEN');
  });
});

describe("a person's socket", () => {
  test("works with tRPC's own client", async () => {
    const { id, headers } = await relay.newPerson('viewer');
    class SignedIn extends WebSocket {
      constructor(url) {
        super(url, { headers });
      }
    }
    const client = createWSClient({ url: `${relay.url.replace('http', 'ws')}/ws`, WebSocket: SignedIn });
    onTestFinished(() => client.close());
    const api = createTRPCClient({ links: [wsLink({ client })] });
    expect((await api.account.get.query()).user.id).toBe(id);
    await expect(api.enrolment.create.mutate({ visibility: 'shared' })).rejects.toMatchObject({
      data: { reasonCode: 'FORBIDDEN' },
    });
  });

  test('has a bounded number of subscriptions, and gets back each that ends in any way', async () => {
    const person = await relay.newPerson('viewer');
    const machine = await relay.newMachine();
    const follow = () => person.follow(machine.id, 'sessions.watch');
    const streams = Array.from({ length: MAX_OPEN.subscriptions }, follow);
    expect(await follow().ended).toBe('LIMIT_EXCEEDED');
    await expect.poll(() => machine.streams.length).toBe(MAX_OPEN.subscriptions);

    streams[0].stop();
    machine.streams[1].feed.end();
    machine.streams[2].feed.end(new Error('broke'));
    expect(await Promise.all([streams[1].ended, streams[2].ended])).toEqual(['complete', 'INTERNAL']);
    const more = [follow(), follow(), follow()];
    expect(await follow().ended).toBe('LIMIT_EXCEEDED');
    await expect.poll(() => more.map(({ values }) => values.length)).toEqual([1, 1, 1]);
  });

  test('has a bounded number of calls in flight', async () => {
    const person = await relay.newPerson('viewer');
    const machine = await relay.newMachine();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    machine.answer = () => held;
    const call = () => outcome(person.forward(machine.id, 'sessions.list'));
    const calls = Array.from({ length: MAX_OPEN.calls }, call);
    expect(await call()).toBe('LIMIT_EXCEEDED');
    release();
    expect(new Set(await Promise.all(calls))).toEqual(new Set(['ok']));
    expect(await call()).toBe('ok');
  });

  test.each([
    ['malformed', Buffer.from([99, 0, 0, 0, 1]), 'FRAME_INVALID'],
    ['oversized', Buffer.alloc(LIMITS.personMessageBytes + 1), 1009],
  ])('is closed by a frame that is %s, which harms no one else', async (_name, frame, reason) => {
    const [offender, bystander] = [await relay.newPerson('member'), await relay.newPerson('member')];
    const machine = await relay.newMachine();
    offender.socket.send(frame);
    expect(await offender.closed).toBe(reason);
    expect(await outcome(bystander.forward(machine.id, 'sessions.list'))).toBe('ok');
  });
});
