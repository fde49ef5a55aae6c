import { AUTO_APPROVER } from '@drover/schemas/dialogs';
import { describe, expect, test } from 'vitest';
import { Fleet } from '../fleet/fleet';
import { TEXT_KEPT_MS } from '../fleet/stored-summaries';
import { summary } from '../testing/fake-machine';
import { outcome, replayFleet } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { upkeep } from '../upkeep';
import { DIALOGS_KEPT_MS, MAX_DIALOGS_PER_MACHINE } from './store';

const relay = useRelay();
const NOW = Date.now();
const LOCAL = { kind: 'local', id: 'local', name: 'local' };
const QUESTION = { kind: 'permission', title: 'Run it?', excerpt: 'make deploy', openedAt: NOW - 5000 };

const asking = (id, changes = {}) =>
  summary(id, {
    status: 'approval',
    dialog: { ...QUESTION, id: `dialog-${id}`, options: [{ id: '1', label: 'Yes' }], ...changes },
  });

const record = (id, changes = {}) => ({
  ...QUESTION,
  id,
  session: { id: 's1', title: 'Release', providerName: 'Fake', cwd: '/srv' },
  closedAt: NOW,
  outcome: 'answered',
  by: LOCAL,
  option: { id: '1', label: 'Yes' },
  ...changes,
});

/** Resolves once the relay has stored them. */
async function report(machine, records, epoch = 'first') {
  const events = records.map((dialog, index) => ({ seq: index + 1, at: NOW, type: 'dialog', dialog }));
  machine.send({ type: 'events', epoch, events });
  await expect.poll(() => machine.acknowledged).toContainEqual({ epoch, seq: records.length });
}

/** A team of its own, so that its history holds only what the test reports. */
async function newTeam(options) {
  const person = await relay.newPerson('member', await relay.newTeam());
  const machine = await relay.newMachine(person, options);
  const history = async (input) => (await person.query('inbox.history', input)).entries;
  const ids = async (input) => (await history(input)).map(({ id }) => id).sort();
  return { person, machine, history, ids };
}

describe('open dialogs', () => {
  test('are listed by their wait, without those that are answered', async () => {
    const answered = { optionId: '1', by: LOCAL };
    const sessions = [asking('a'), asking('b', { openedAt: 1 }), asking('c', { answered }), summary('d')];
    const { person, machine } = await newTeam({ sessions });
    expect(await person.query('inbox.list')).toMatchObject([
      { id: 'dialog-b', session: { id: 'b' }, machine: { id: machine.id, online: true } },
      { id: 'dialog-a', excerpt: 'make deploy', options: [{ label: 'Yes' }] },
    ]);
  });

  test('reach a watcher while the database is busy, and are stored with every field', async () => {
    const { person, machine } = await newTeam();
    const { values } = person.subscribe('fleet.watch');
    const session = {
      ...asking('a', { excerptIsDiff: true }),
      provider: { type: 'fake', name: 'Fake', category: 'acp' },
      autoApproves: true,
    };
    await expect.poll(() => values.length).toBe(1);
    await relay.db.$transaction(
      async (tx) => {
        await tx.$executeRaw`LOCK TABLE closed_dialog`;
        const events = [{ seq: 1, at: NOW, type: 'dialog', dialog: record('earlier') }];
        machine.send({ type: 'events', epoch: 'first', events }, { type: 'session', session });
        await expect
          .poll(() => replayFleet(values)[machine.id].sessions.a)
          .toEqual({ ...session, machineId: machine.id });
        expect(machine.acknowledged).toEqual([]);
      },
      { timeout: 60_000 },
    );
    await relay.fleet.flush();
    expect((await Fleet.load(relay.db, relay.log)).get(machine.id).sessions.get('a')).toEqual(session);
  });
});

describe('the history', () => {
  test('gives back what was reported', async () => {
    const { person, machine, history } = await newTeam();
    const by = { kind: 'user', id: person.id, name: 'member' };
    const reported = record('a', { by, excerptIsDiff: true, offeredAgain: true });
    await report(machine, [reported]);
    expect(await history()).toEqual([{ ...reported, machine: { id: machine.id, name: expect.any(String) } }]);
  });

  test('holds a dialog, and audits an auto-approval, once across repeats and epochs', async () => {
    const { machine, history } = await newTeam();
    const pressed = record('a', { by: AUTO_APPROVER });
    await report(machine, [pressed, pressed, record('b', { closedAt: NOW - 1 })]);
    await report(machine, [record('b', { outcome: 'ended' }), pressed], 'second');
    expect(await history()).toMatchObject([
      { id: 'a', by: AUTO_APPROVER },
      { id: 'b', outcome: 'answered' },
    ]);
    expect(await relay.audited({ machineId: machine.id, action: { startsWith: 'sessions.' } })).toMatchObject(
      [
        {
          action: 'sessions.autoApprove',
          actorKind: 'machine',
          detail: { sessionId: 's1', dialogId: 'a', optionId: '1' },
        },
      ],
    );
  });

  test("takes no name, time or other machine's dialog on a machine's word", async () => {
    const { person, machine, history } = await newTeam();
    const other = await relay.newMachine(person);
    const stranger = await relay.newPerson('owner');
    await report(machine, [
      record('a', { by: { kind: 'user', id: person.id, name: 'Renamed' }, machineId: other.id }),
      record('b', { by: { kind: 'user', id: stranger.id, name: 'Stranger' }, closedAt: NOW - 1 }),
      record('c', { by: { ...LOCAL, name: 'Owner' }, closedAt: 4e12, title: 'NUL \0 half \ud800' }),
    ]);
    await report(other, [record('a', { excerpt: 'its own' })]);
    const [c, a, b] = await history({ machineId: machine.id });
    expect([a.by.name, b.by, c.by.name]).toEqual(['member', undefined, 'local']);
    expect(c.closedAt).toBeLessThanOrEqual(Date.now());
    expect(await history({ machineId: other.id })).toMatchObject([{ excerpt: 'its own' }]);
  });

  test("of a private machine is its owner's alone, and goes with the machine", async () => {
    const { person, machine, ids } = await newTeam({ visibility: 'private', sessions: [asking('s')] });
    const [colleague, stranger] = [
      await relay.newPerson('owner', person.teamId),
      await relay.newPerson('owner'),
    ];
    const notices = [person, colleague].map((each) => each.subscribe('inbox.watchHistory').values);
    await expect.poll(() => notices.map(({ length }) => length)).toEqual([1, 1]);
    await report(machine, [record('a')]);
    await expect.poll(() => notices[0].length).toBe(2);

    const seenBy = async (each) => [
      (await each.query('inbox.list')).length,
      (await each.query('inbox.history')).entries.length,
    ];
    expect(await Promise.all([person, colleague].map(seenBy))).toEqual([
      [1, 1],
      [0, 0],
    ]);
    expect(notices[1]).toHaveLength(1);
    await person.mutate('machines.setVisibility', { machineId: machine.id, visibility: 'shared' });
    expect(await Promise.all([colleague, stranger].map(seenBy))).toEqual([
      [1, 1],
      [0, 0],
    ]);
    const stored = () => relay.db.closedDialog.findMany({ where: { machineId: machine.id } });
    const late = await stored();
    await person.mutate('machines.revoke', { machineId: machine.id });
    expect([await ids(), await stored()]).toEqual([[], []]);
    await relay.db.closedDialog.createMany({ data: late });
    await relay.history.expire(NOW);
    expect([late.length, await stored()]).toEqual([1, []]);
  });

  test('is paged without a gap or a repeat, through equal times and new arrivals', async () => {
    const { person, machine } = await newTeam();
    const records = Array.from({ length: 12 }, (_, index) =>
      record(`d${index}`, { closedAt: NOW - (index % 2) }),
    );
    await report(machine, records);
    let page = await person.query('inbox.history', { limit: 4 });
    await report(machine, [record('newer', { closedAt: NOW + 1 })], 'second');
    const pages = [page.entries];
    while (page.next) {
      page = await person.query('inbox.history', { limit: 4, cursor: page.next });
      pages.push(page.entries);
    }
    expect(pages.map(({ length }) => length)).toEqual([4, 4, 4]);
    expect(new Set(pages.flat().map(({ id }) => id))).toEqual(new Set(records.map(({ id }) => id)));
    expect(await outcome(person.query('inbox.history', { limit: 201 }))).toBe('INVALID_INPUT');
  });

  test('is filtered by kind, answerer and words, which are never patterns', async () => {
    const { machine, ids } = await newTeam();
    await report(machine, [
      record('auto', { by: AUTO_APPROVER, excerpt: 'echo 100% C:\\Temp' }),
      record('typed', { outcome: 'terminal', by: undefined, kind: 'trust', excerpt: 'rm ÜBER_1' }),
      record('withdrawn', { outcome: 'withdrawn' }),
    ]);
    for (const [input, expected] of [
      [{ kind: 'trust' }, ['typed']],
      [{ answerer: 'auto' }, ['auto']],
      [{ answerer: 'person' }, ['typed']],
      [{ answerer: 'unanswered' }, ['withdrawn']],
      [{ search: ' release  DEPLOY ' }, ['withdrawn']],
      [{ search: 'über' }, ['typed']],
      [{ search: '%' }, ['auto']],
      [{ search: '_' }, ['typed']],
      [{ search: ':\\' }, ['auto']],
      [{ search: '\0' }, []],
    ]) {
      expect([input, await ids(input)]).toEqual([input, expected]);
    }
  });

  test("keeps only a machine's latest dialogs", async () => {
    const { machine } = await newTeam();
    await report(machine, [record('oldest', { closedAt: NOW - 60_000 })]);
    await relay.db.$executeRaw`
      INSERT INTO closed_dialog
      SELECT (jsonb_populate_record(d, jsonb_build_object(
        'key', 'k' || n, 'dialogId', 'd' || n, 'closedAt', d."closedAt" + interval '1 second'))).*
      FROM closed_dialog d, generate_series(2, ${MAX_DIALOGS_PER_MACHINE}::int) n
      WHERE d."machineId" = ${machine.id}`;
    await report(machine, [record('newest')], 'second');
    const count = (where) => relay.db.closedDialog.count({ where: { machineId: machine.id, ...where } });
    expect([await count(), await count({ dialogId: 'oldest' })]).toEqual([MAX_DIALOGS_PER_MACHINE, 0]);
    await relay.db.closedDialog.deleteMany({ where: { machineId: machine.id } });
  });

  test('loses an excerpt after a day, and the rest later', async () => {
    const { machine, history } = await newTeam();
    await report(machine, [record('fresh'), record('late', { closedAt: NOW - TEXT_KEPT_MS })]);
    const expired = { excerpt: '', excerptExpired: true, title: 'Run it?', option: { label: 'Yes' } };
    expect(await history()).toMatchObject([{ excerpt: 'make deploy' }, expired]);

    await upkeep(relay, NOW + TEXT_KEPT_MS);
    expect(await history()).toMatchObject([expired, expired]);
    expect(
      JSON.stringify(await relay.db.closedDialog.findMany({ where: { machineId: machine.id } })),
    ).not.toContain('make deploy');
    await relay.history.expire(NOW + DIALOGS_KEPT_MS + 1);
    expect(await history()).toEqual([]);
  });
});
