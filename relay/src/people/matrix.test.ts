/** Every procedure of both routers, and the terminal stream, as every kind of caller. It lists none of them. */
import { MACHINE_RULES, RELAY_RULES } from '@drover/schemas/permissions';
import { encodeFrame, encodeJsonFrame, Kind } from '@drover/schemas/terminal/frames';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { summary } from '../testing/fake-machine';
import { LOCAL_PROCEDURES, MACHINE_PROCEDURES, RELAY_PROCEDURES, STREAMS } from '../testing/procedures';
import { dial, outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { procedure } from './trpc';

const relay = useRelay();

/** Spelled out, so that a fault in the code that applies the table cannot also be in what is expected of it. */
const MAY = {
  viewer: ['viewer'],
  member: ['viewer', 'member'],
  admin: ['viewer', 'member', 'admin'],
  owner: ['viewer', 'member', 'admin', 'owner'],
};
const CALLERS = [...Object.keys(MAY), "another team's owner"];
const FORWARDERS = ['machine.forward', 'machine.subscribe'];

function expected(rule, caller, { own, hidden }) {
  if (hidden) return 'MACHINE_NOT_FOUND';
  const may = MAY[caller] ?? MAY.owner;
  return may.includes(rule.role) || (own && may.includes(rule.onOwnMachine)) ? 'ok' : 'FORBIDDEN';
}

/** A caller, and the machines that they will try: shared and private, their own and a colleague's. */
async function cast(caller) {
  const isOutsider = !MAY[caller];
  const person = await (isOutsider
    ? relay.newPerson('owner', await relay.newTeam())
    : relay.newPerson(caller));
  const colleague = await relay.newPerson('member');
  const places = [];
  for (const own of isOutsider ? [false] : [true, false]) {
    for (const visibility of ['shared', 'private']) {
      const machine = await relay.newMachine(own ? person : colleague, {
        visibility,
        sessions: [summary('s1')],
      });
      const hidden = isOutsider || (!own && visibility === 'private');
      places.push({ name: `${own ? 'own' : "a colleague's"} ${visibility}`, machine, own, hidden });
    }
  }
  return { person, places };
}

/** Resolves to the reply, or to a subscription's first value. */
function call(person, { path, type }, input) {
  if (type !== 'subscription')
    return type === 'query' ? person.query(path, input) : person.mutate(path, input);
  const stream = person.subscribe(path, input);
  let code;
  stream.ended.then((ending) => (code = ending));
  return vi
    .waitUntil(() => code || stream.values.length > 0, { timeout: 20_000, interval: 2 })
    .then(() => (stream.values.length > 0 ? stream.values[0] : Promise.reject({ code })))
    .finally(stream.stop);
}

/**
 * Until the test ends, each procedure keeps the checks that come before its input is read, and then only notes
 * that it was reached. So none needs a valid input, and revoking or leaving cannot spoil the next call.
 */
function replaceHandlers() {
  const reached = [];
  const note = ({ path }) => reached.push(path);
  const stream = procedure.subscription(async function* (options) {
    yield note(options);
  });
  for (const { path, type, def } of RELAY_PROCEDURES) {
    if (FORWARDERS.includes(path)) continue;
    const original = [...def.middlewares];
    const handlerAt = original.findIndex((step, at) => step._type === 'input' || at === original.length - 1);
    const handler = (type === 'subscription' ? stream : procedure.query(note))._def.middlewares.at(-1);
    def.middlewares.splice(handlerAt, Infinity, handler);
    onTestFinished(() => void def.middlewares.splice(0, Infinity, ...original));
  }
  return reached;
}

/** Tries them all at once, and checks each one's outcome, that only the allowed ones ran, and what was audited. */
async function expectRules({ procedures, rules, person, caller, place, attempt, reached }) {
  const before = (await relay.audited({ actorId: person.id, outcome: 'ok' })).length;
  const paths = procedures.map(({ path }) => path);
  const wanted = paths.map((path) => [path, expected(rules[path], caller, place)]);
  const got = await Promise.all(procedures.map(async (each) => [each.path, await outcome(attempt(each))]));
  expect(Object.fromEntries(got), place.name).toEqual(Object.fromEntries(wanted));

  const allowed = wanted.flatMap(([path, result]) => (result === 'ok' ? path : [])).sort();
  expect(reached().sort(), place.name).toEqual(allowed);
  const audited = (await relay.audited({ actorId: person.id, outcome: 'ok' })).slice(before);
  expect(audited.map(({ action }) => action).sort()).toEqual(allowed.filter((path) => rules[path].audited));
}

describe('the permission table', () => {
  const pathsOf = (procedures) => procedures.map(({ path }) => path);

  test('has a rule for each procedure, and a procedure for each rule', () => {
    expect(Object.keys(RELAY_RULES).sort()).toEqual(pathsOf(RELAY_PROCEDURES).sort());
    expect(Object.keys(MACHINE_RULES).sort()).toEqual([...pathsOf(MACHINE_PROCEDURES), ...STREAMS].sort());
  });

  test('lets no viewer change anything on a machine', () => {
    const changes = [
      ...pathsOf(MACHINE_PROCEDURES.filter(({ type }) => type === 'mutation')),
      'terminal.type',
    ];
    const isOpen = ({ role, onOwnMachine }) => role === 'viewer' || onOwnMachine === 'viewer';
    expect(changes.filter((path) => isOpen(MACHINE_RULES[path]))).toEqual([]);
  });
});

describe.each(CALLERS)('%s', (caller) => {
  test("gets what the table says from each of the relay's procedures", async () => {
    const { person, places } = await cast(caller);
    const reached = replaceHandlers();
    const procedures = RELAY_PROCEDURES.filter(({ path }) => !FORWARDERS.includes(path));
    for (const place of [{ name: 'no machine' }, ...places]) {
      await expectRules({
        ...{ procedures, rules: RELAY_RULES, person, caller, place },
        attempt: (each) => call(person, each, { machineId: place.machine?.id }),
        reached: () => reached.splice(0),
      });
    }
  });

  test("gets what the table says from each of a machine's procedures, and from its terminals", async () => {
    const { person, places } = await cast(caller);
    for (const place of places) {
      const { machine } = place;
      const attempt = ({ path, type }) => {
        const streams = type === 'subscription';
        const via = { path: FORWARDERS[Number(streams)], type: streams ? type : 'mutation' };
        return call(person, via, { machineId: machine.id, path, type, input: { sessionId: 's1' } });
      };
      const heard = new Set();
      machine.socket.on(
        'message',
        (data, isBinary) => isBinary || heard.add(JSON.parse(data).params?.input?.path),
      );
      const reached = () => [...heard].filter(Boolean);
      for (const unlisted of [...LOCAL_PROCEDURES, { path: 'constructor', type: 'query' }])
        expect(await outcome(attempt(unlisted))).toBe(place.hidden ? 'MACHINE_NOT_FOUND' : 'FORBIDDEN');
      await expectRules({
        procedures: MACHINE_PROCEDURES,
        rules: MACHINE_RULES,
        person,
        caller,
        place,
        attempt,
        reached,
      });

      const terminal = person.openTerminal({ machineId: machine.id });
      terminal.channel.send(encodeFrame({ kind: Kind.input, data: Buffer.from('x') }));
      terminal.channel.send(encodeFrame({ kind: Kind.size, cols: 50, rows: 20, claim: true }));
      terminal.channel.send(encodeFrame({ kind: Kind.ack, bytes: 1 }));
      const [watches, types] = STREAMS.map((path) => expected(MACHINE_RULES[path], caller, place));
      if (watches !== 'ok') {
        expect([await terminal.ended, machine.terminals]).toEqual([watches, []]);
        continue;
      }
      await expect
        .poll(() => machine.terminals[0]?.received.map(({ kind }) => kind))
        .toEqual(types === 'ok' ? [Kind.input, Kind.size, Kind.ack] : [Kind.ack]);
    }
  });
});

test('nothing that an owner can read tells of a private machine, or of another team', async () => {
  const keeper = await relay.newPerson('member');
  const sessions = [summary('secret-session', { title: 'secret title' })];
  const machine = await relay.newMachine(keeper, { visibility: 'private', sessions });
  await keeper.forward(machine.id, 'sessions.stop', { sessionId: 'secret-session' });
  await relay.audit.flush();
  const reads = RELAY_PROCEDURES.filter(({ type }) => type !== 'mutation');
  // Without an input or with an empty one, as each takes it. Those that need more name a machine or a source.
  const readAll = async (person) =>
    JSON.stringify(
      await Promise.allSettled(reads.flatMap((each) => [call(person, each), call(person, each, {})])),
    );

  expect(await readAll(keeper)).toContain('secret title');
  expect(await readAll(await relay.newPerson('owner'))).not.toMatch(
    new RegExp(`secret[ -](title|session)|${machine.id}`),
  );
  expect(await readAll(await relay.newPerson('owner', await relay.newTeam()))).not.toMatch(
    new RegExp(`${machine.id}|${keeper.id}|${keeper.teamId}`),
  );
});

test("nobody, and a machine, cannot open the socket that carries people's calls and terminals", async () => {
  const { credential } = await relay.enrol();
  const strangers = [{}, { authorization: 'Bearer made-up' }, { authorization: `Bearer ${credential}` }];
  for (const headers of strangers)
    await expect(dial(`${relay.url}/ws`, headers)).rejects.toMatchObject({
      status: 401,
      code: 'SIGN_IN_REQUIRED',
    });
});

test('a machine reaches no procedure or terminal through its own socket', async () => {
  const [machine, other] = [await relay.newMachine(), await relay.newMachine()];
  const reached = replaceHandlers();
  const answer = vi.spyOn(other, 'answer');
  const requests = [
    ...RELAY_PROCEDURES.map(({ path, type }) => [type, path, { machineId: other.id }]),
    ...MACHINE_PROCEDURES.map(({ path, type }) => [
      type === 'subscription' ? type : 'mutation',
      FORWARDERS[Number(type === 'subscription')],
      { machineId: other.id, path, type },
    ]),
  ];
  for (const [id, [method, path, input]] of requests.entries())
    machine.socket.send(JSON.stringify({ id: 10_000 + id, method, params: { path, input } }));
  machine.socket.send(encodeJsonFrame(Kind.open, { machineId: other.id, sessionId: 's1' }));
  expect(await machine.closed).toBe('FRAME_INVALID');

  // The other machine's link keeps its order, so nothing can still be on its way after this call.
  await (await relay.newPerson('viewer')).forward(other.id, 'sessions.list');
  expect([reached, answer.mock.calls.length, other.streams, other.terminals]).toEqual([[], 1, [], []]);
});
