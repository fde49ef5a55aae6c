import { fromColumns } from '@drover/schemas/columns';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { INFO, summary } from '../testing/fake-machine';
import { outcome, replayFleet } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { upkeep } from '../upkeep';
import { Fleet } from './fleet';
import { TEXT_KEPT_MS } from './stored-summaries';
import { watchFleet } from './watch';

const relay = useRelay();
const DIALOG = {
  id: 'd1',
  kind: 'permission',
  title: 'Run it?',
  excerpt: 'make deploy',
  options: [],
  openedAt: 1,
};

function watch(person) {
  const { values } = person.subscribe('fleet.watch');
  return { values, machine: (id) => replayFleet(values)[id] };
}

async function storedSessions(machineId) {
  await relay.fleet.flush();
  return Object.fromEntries((await Fleet.load(relay.db, relay.log)).get(machineId).sessions);
}

describe('watching', () => {
  test('starts with a snapshot, follows sessions, and drops those that a reconnect does not list', async () => {
    const enrolled = await relay.enrol();
    const machine = await relay.online(enrolled, { sessions: [summary('a'), summary('b')] });
    const fleet = watch(await relay.newPerson('viewer'));
    await expect.poll(() => fleet.values[0]).toMatchObject([{ type: 'snapshot' }]);
    expect(fleet.machine(machine.id).sessions.a).toEqual({ ...summary('a'), machineId: machine.id });

    machine.send(
      { type: 'session', session: { ...summary('c'), machineId: 'someone-else' } },
      { type: 'sessionRemoved', sessionId: 'b' },
    );
    await expect.poll(() => Object.keys(fleet.machine(machine.id).sessions)).toEqual(['a', 'c']);
    machine.socket.close();
    await expect
      .poll(() => fleet.machine(machine.id))
      .toMatchObject({ online: false, sessions: { a: {}, c: {} } });

    const lost = summary('c', { status: 'lost' });
    await relay.online(enrolled, { sessions: [lost] });
    await expect
      .poll(() => fleet.machine(machine.id).sessions)
      .toEqual({ c: { ...lost, machineId: machine.id } });
    expect(await storedSessions(machine.id)).toEqual({ c: lost });
  });

  test('shows a machine only while it is shared, and never to another team', async () => {
    const keeper = await relay.newPerson('member');
    const [colleague, stranger] = [
      await relay.newPerson('owner'),
      await relay.newPerson('owner', await relay.newTeam()),
    ];
    const [own, near, far] = [keeper, colleague, stranger].map(watch);
    const { id: machineId } = await relay.newMachine(keeper, {
      visibility: 'private',
      sessions: [summary('a')],
    });
    await expect.poll(() => own.machine(machineId)?.sessions.a).toBeDefined();
    await colleague.query('account.get');
    expect(JSON.stringify(near.values)).not.toContain(machineId);

    await keeper.mutate('machines.setVisibility', { machineId, visibility: 'shared' });
    await expect.poll(() => near.machine(machineId)?.sessions.a).toBeDefined();
    await keeper.mutate('machines.setVisibility', { machineId, visibility: 'private' });
    await expect.poll(() => near.machine(machineId)).toBeUndefined();
    await keeper.mutate('machines.revoke', { machineId });
    await expect.poll(() => own.machine(machineId)).toBeUndefined();
    await stranger.query('account.get');
    expect(far.values).toEqual([[{ type: 'snapshot', machines: [], sessions: [] }]]);
  });

  test('a large fleet comes in pages, which leave out what is hidden meanwhile, or one machine of it alone', async () => {
    const person = await relay.newPerson('owner', await relay.newTeam());
    const sessions = Array.from({ length: 600 }, (_, index) => summary(`s${index}`));
    const ids = [];
    for (let count = 0; count < 4; count++) ids.push((await relay.newMachine(person, { sessions })).id);
    const { teamId } = relay.fleet.get(ids[0]);
    const stop = new AbortController();
    const reader = { teamId, userId: 'reader', role: 'viewer' };
    const changes = watchFleet(relay.fleet, reader, { paged: true, signal: stop.signal });
    const [first] = (await changes.next()).value;
    relay.fleet.removeSession(relay.fleet.get(ids[0]), 's0');
    await person.mutate('machines.setVisibility', { machineId: ids[3], visibility: 'private' });
    stop.abort();
    const rest = [];
    for await (const batch of changes) rest.push(...batch);
    const told = ({ type, machines, sessions }) => [type, machines?.map(({ id }) => id), sessions?.length];
    expect([first, ...rest].map(told)).toEqual([
      ['snapshotPage', ids.slice(0, 2), 1200],
      ['snapshot', [ids[2]], 600],
      ['sessionRemoved', undefined, undefined],
      ['machineRemoved', undefined, undefined],
    ]);

    const plain = person.subscribe('fleet.watch', { paged: true });
    const packed = person.subscribe('fleet.watch', { paged: true, packed: true });
    await expect.poll(() => [plain.values.length, packed.values.length]).toEqual([2, 2]);
    expect(
      packed.values.flat().map(({ machines, sessions, isLast }) => ({
        type: isLast ? 'snapshot' : 'snapshotPage',
        machines: fromColumns(machines),
        sessions: fromColumns(sessions),
      })),
    ).toEqual(plain.values.flat());

    const one = person.subscribe('fleet.watch', { machineId: ids[1] });
    await expect.poll(() => one.values.flat().map(told)).toEqual([['snapshot', [ids[1]], 600]]);
    for (const id of [ids[0], ids[1]]) relay.fleet.removeSession(relay.fleet.get(id), 's1');
    await expect
      .poll(() => one.values[1])
      .toEqual([{ type: 'sessionRemoved', machineId: ids[1], sessionId: 's1' }]);
  });

  test('a reader of any speed ends with what is true', async () => {
    const teamId = await relay.newTeam();
    const { machineId: id } = await relay.enrol({ teamId });
    const machine = relay.fleet.get(id);
    const member = { teamId, userId: 'reader', role: 'viewer' };
    const step = fc.tuple(
      fc.constantFrom('put', 'remove', 'flag', 'shared', 'private', 'read'),
      fc.constantFrom('a', 'b'),
    );

    const property = fc.asyncProperty(fc.array(step, { maxLength: 15, size: 'max' }), async (steps) => {
      const stop = new AbortController();
      const changes = watchFleet(relay.fleet, member, { signal: stop.signal });
      const batches = [(await changes.next()).value];
      const reads = [];
      for (const [index, [action, sessionId]] of steps.entries()) {
        if (action === 'put') relay.fleet.putSession(machine, summary(sessionId, { pid: index }));
        else if (action === 'remove') relay.fleet.removeSession(machine, sessionId);
        else if (action === 'read') reads.push(changes.next());
        else {
          const data = action === 'flag' ? { duplicateSeenAt: new Date(index) } : { visibility: action };
          await relay.db.machine.updateMany({ where: { id }, data });
          await relay.fleet.refresh({ id });
        }
      }
      stop.abort();
      batches.push(...(await Promise.all(reads)).map(({ value }) => value ?? []));
      for await (const batch of changes) batches.push(batch);

      const truth = [];
      for await (const batch of watchFleet(relay.fleet, member, { signal: stop.signal })) truth.push(batch);
      expect(replayFleet(batches)).toEqual(replayFleet(truth));
    });
    await fc.assert(property, { numRuns: 40 });
  });
});

describe('renaming', () => {
  test('refuses a name that the team has in any case, until that machine is revoked', async () => {
    const admin = await relay.newPerson('admin');
    const [first, second] = [await relay.enrol(), await relay.enrol()];
    const rename = ({ machineId }, name) => outcome(admin.mutate('machines.rename', { machineId, name }));

    expect([await rename(first, 'build'), await rename(first, ' Build ')]).toEqual(['ok', 'ok']);
    expect((await admin.machine(first.machineId)).name).toBe('Build');
    expect([await rename(second, 'BUILD'), await rename(second, 'a\nb')]).toEqual([
      'NAME_TAKEN',
      'INVALID_INPUT',
    ]);
    await admin.mutate('machines.revoke', { machineId: first.machineId });
    expect(await rename(second, 'BUILD')).toBe('ok');
  });
});

describe('the store', () => {
  test('takes text that PostgreSQL rejects', async () => {
    const machine = await relay.newMachine();
    const odd = summary('s', { title: 'a\0b', lastLine: '\ud83d 😀', dialog: { ...DIALOG, excerpt: '\0' } });
    machine.send({ type: 'snapshot', info: { ...INFO, hostname: '\0' }, sessions: [odd] });
    await expect
      .poll(() => storedSessions(machine.id))
      .toMatchObject({ s: { title: 'a\ufffdb', lastLine: '\ufffd 😀', dialog: { excerpt: '\ufffd' } } });
  });

  test('catches up after a write fails', async () => {
    await relay.db.$executeRaw`ALTER TABLE session_summary ADD CONSTRAINT fails CHECK (id <> 'doomed')`;
    const machine = await relay.newMachine(undefined, { sessions: [summary('doomed')] });
    expect(await storedSessions(machine.id)).toEqual({});
    await relay.db.$executeRaw`ALTER TABLE session_summary DROP CONSTRAINT fails`;
    expect(await storedSessions(machine.id)).toEqual({ doomed: summary('doomed') });
  });

  test("lets a session's terminal text expire, and keeps the rest", async () => {
    const session = summary('s', { lastLine: 'a secret line', dialog: DIALOG });
    const expired = { ...session, lastLine: '', dialog: { ...DIALOG, excerpt: '' } };
    const [online, offline] = [
      await relay.newMachine(undefined, { sessions: [session] }),
      await relay.newMachine(undefined, { sessions: [session] }),
    ];
    offline.socket.close();
    await expect.poll(() => relay.fleet.get(offline.id).online).toBe(false);
    await relay.fleet.flush();

    await upkeep(relay.services);
    expect(await storedSessions(offline.id)).toEqual({ s: session });

    await upkeep(relay.services, Date.now() + TEXT_KEPT_MS + 60_000);
    expect([await storedSessions(online.id), await storedSessions(offline.id)]).toEqual([
      { s: expired },
      { s: expired },
    ]);
    expect(JSON.stringify(await relay.db.sessionSummary.findMany())).not.toMatch(/a secret line|make deploy/);
    expect(relay.fleet.get(offline.id).sessions.get('s')).toEqual(expired);
    expect(relay.fleet.get(online.id).sessions.get('s')).toEqual(session);
  });
});
