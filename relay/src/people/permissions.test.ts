import { LIMITS } from '@drover/schemas/limits';
import { MACHINE_RULES, RELAY_RULES, ROLES } from '@drover/schemas/permissions';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import { callTRPCProcedure } from '@trpc/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { relayRouter } from '../router';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { MAX_OPEN } from './connection';
import { procedure, router } from './trpc';

const relay = useRelay();
const PROCEDURES = Object.entries(relayRouter._def.procedures).map(([path, { _def }]) => ({
  path,
  type: _def.type,
}));
const UNSCOPED = [
  'account.get',
  'fleet.watch',
  'fleet.providers',
  'inbox.watchHistory',
  'sources.watch',
  'machines.list',
  'enrolment.create',
  ...PROCEDURES.map(({ path }) => path).filter((path) => /^presets\.|Device$/.test(path)),
  'configurations.list',
  'configurations.watch',
  'configurations.save',
  'configurations.remove',
];
/** The common input names no source, so these get as far as checking it. */
const needsSource = ({ path }) => path.startsWith('sources.') && path !== 'sources.watch';
const reaches = (role, least) => ROLES.indexOf(role) >= ROLES.indexOf(least);

/** Calls any procedure with an input that all of them accept. */
async function attempt(person, { path, type }, machine) {
  const input = {
    machineId: machine?.id,
    name: `named-${machine?.id}`,
    visibility: 'shared',
    labels: [],
    sessionId: 's1',
    configId: 'absent',
    configuration: { schema_version: 1, config_id: 'one', adapter_id: 'echo', display_name: 'One' },
    path: 'sessions.list',
    type: type === 'subscription' ? type : 'query',
  };
  if (type !== 'subscription')
    return outcome(type === 'query' ? person.query(path, input) : person.mutate(path, input));
  const stream = person.subscribe(path, input);
  let ending;
  stream.ended.then((code) => (ending = code));
  return vi.waitUntil(() => ending ?? (stream.values.length > 0 && 'ok'), { timeout: 20_000, interval: 5 });
}

describe('the permission table', () => {
  test('has exactly the procedures of the router', () => {
    expect(PROCEDURES.map(({ path }) => path).sort()).toEqual(Object.keys(RELAY_RULES).sort());
  });

  test('refuses a procedure that it does not list', async () => {
    const connection = { member: { role: 'owner' }, admit: () => () => {} };
    const call = callTRPCProcedure({
      router: router({ forgotten: procedure.query(() => 'ran') }),
      path: 'forgotten',
      type: 'query',
      ctx: { connection },
      getRawInput: async () => undefined,
    });
    expect(await outcome(call)).toBe('FORBIDDEN');
  });

  test.each(PROCEDURES)(
    '$path follows its rule for each role, and is audited if that says so',
    async (called) => {
      const rule = RELAY_RULES[called.path];
      const needsMore =
        needsSource(called) || /setCap|setDraining|Device$|^driving|^presets.(save|remove)/.test(called.path);
      const passed =
        called.path === 'driving.takeOver' ? 'SESSION_NOT_FOUND' : needsMore ? 'INVALID_INPUT' : 'ok';
      const keeper = await relay.newPerson('member');
      for (const role of ROLES) {
        const person = await relay.newPerson(role);
        const cases = UNSCOPED.includes(called.path)
          ? [[undefined, rule.role]]
          : [
              [await relay.newMachine(keeper), rule.role],
              [await relay.newMachine(person, { visibility: 'private' }), rule.onOwnMachine ?? rule.role],
            ];
        for (const [machine, least] of cases) {
          const allowed = reaches(role, least);
          expect([role, await attempt(person, called, machine)]).toEqual([
            role,
            allowed ? passed : 'FORBIDDEN',
          ]);
          const rows = await relay.audited({
            actorId: person.id,
            action: called.path,
            machineId: machine?.id,
          });
          expect(rows).toHaveLength(allowed && rule.audited ? 1 : 0);
        }
      }
    },
  );

  test("a private machine does not exist for the team's owner, nor a shared one for another team", async () => {
    const keeper = await relay.newPerson('member');
    const outsiders = [
      [await relay.newPerson('owner'), await relay.newMachine(keeper, { visibility: 'private' })],
      [await relay.newPerson('owner', await relay.newTeam()), await relay.newMachine(keeper)],
    ];
    for (const [person, machine] of outsiders) {
      for (const called of PROCEDURES.filter(({ path }) => !UNSCOPED.includes(path))) {
        expect([called.path, await attempt(person, called, machine)]).toEqual([
          called.path,
          'MACHINE_NOT_FOUND',
        ]);
      }
      expect(await person.openTerminal({ machineId: machine.id }).ended).toBe('MACHINE_NOT_FOUND');
      expect(await person.machine(machine.id)).toBeUndefined();
    }
  });

  test.each(ROLES)("each of a machine's procedures follows its rule for the role %s", async (role) => {
    const person = await relay.newPerson(role);
    const [shared, own] = [await relay.newMachine(), await relay.newMachine(person)];
    for (const [path, rule] of Object.entries(MACHINE_RULES)) {
      const outcomes = [
        await outcome(person.forward(shared.id, path)),
        await outcome(person.forward(own.id, path)),
      ];
      const expected = [rule.role, rule.onOwnMachine ?? rule.role].map((least) =>
        reaches(role, least) ? 'ok' : 'FORBIDDEN',
      );
      expect([path, outcomes]).toEqual([path, expected]);
    }
    for (const path of ['daemon.stop', 'constructor']) {
      expect(await outcome(person.forward(own.id, path))).toBe('FORBIDDEN');
      expect(await person.follow(own.id, path).ended).toBe('FORBIDDEN');
    }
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
