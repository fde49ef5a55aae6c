import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import { describe, expect, test } from 'vitest';
import { Fleet } from '../fleet/fleet';
import { summary } from '../testing/fake-machine';
import { outcome, replayFleet } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';

const relay = useRelay();
const people = (...roles) => Promise.all(roles.map((role) => relay.newPerson(role)));
const reloaded = async (machine) => (await Fleet.load(relay.db, relay.log)).get(machine.id);

/** Resolves once the relay has taken the report in. */
async function report(machine, id, changes) {
  const session = summary(id, { lastLine: newId(), ...changes });
  machine.send({ type: 'session', session });
  await expect.poll(() => relay.fleet.get(machine.id).sessions.get(id)?.lastLine).toBe(session.lastLine);
}

describe('a machine', () => {
  async function setUp(settings) {
    const owner = await relay.newPerson('member');
    const sessions = [summary('running'), summary('ended', { status: 'exited' })];
    const machine = await relay.newMachine(owner, { sessions });
    machine.answer = ({ input }) => summary(input.sessionId);
    const set = (path, input) => owner.mutate(`machines.${path}`, { machineId: machine.id, ...input });
    await set('setCap', { maxSessions: null, ...settings });
    const call = (verb, sessionId) => outcome(owner.forward(machine.id, `sessions.${verb}`, { sessionId }));
    return { owner, machine, set, call };
  }

  test('with a cap lets no more through, however many launch at once or are yet to be reported', async () => {
    const { owner, machine, set, call } = await setUp({ maxSessions: 3 });
    const outcomes = await Promise.all(['a', 'a', 'b', 'c', 'd'].map((id) => call('start', id)));
    expect(outcomes).toEqual(['ok', 'ok', 'ok', 'MACHINE_FULL', 'MACHINE_FULL']);
    expect([await call('start', 'c'), await call('resume', 'ended')]).toEqual([
      'MACHINE_FULL',
      'MACHINE_FULL',
    ]);
    expect([await call('start', 'b'), await call('start', 'running')]).toEqual(['ok', 'ok']);

    await report(machine, 'a', { status: 'exited' });
    expect([await call('resume', 'ended'), await call('start', 'c')]).toEqual(['ok', 'MACHINE_FULL']);
    expect(await owner.machine(machine.id)).toMatchObject({ maxSessions: 3, runningSessions: 1 });
    expect(await outcome(set('setCap', { maxSessions: 0 }))).toBe('INVALID_INPUT');
    await set('setCap', { maxSessions: null });
    expect(await call('start', 'c')).toBe('ok');
  });

  test('gets back the place of a launch that it refused, but not of one that went unanswered', async () => {
    const { machine, call } = await setUp({ maxSessions: 2 });
    for (const code of ['FOLDER_NOT_FOUND', 'TIMEOUT']) {
      machine.answer = () => Promise.reject(new DroverError(code, 'No.'));
      expect(await call('start', code.toLowerCase())).toBe(code);
    }
    expect(await call('start', 'next')).toBe('MACHINE_FULL');
  });

  test('that is draining refuses only what would add a session', async () => {
    const { owner, machine, set, call } = await setUp();
    await set('setDraining', { draining: true });
    expect([await call('start', 'new'), await call('resume', 'ended')]).toEqual(
      Array(2).fill('MACHINE_DRAINING'),
    );
    for (const verb of ['start', 'resume', 'send', 'stop']) expect(await call(verb, 'running')).toBe('ok');
    expect((await reloaded(machine)).view().draining).toBe(true);
    expect(await relay.audited({ actorId: owner.id, outcome: 'MACHINE_DRAINING' })).toHaveLength(2);
    await set('setDraining', { draining: false });
    expect(await call('start', 'new')).toBe('ok');
  });
});

describe('a session', () => {
  async function setUp(visibility = 'shared') {
    const [owner, other, keeper] = await people('member', 'member', 'member');
    const caller = { kind: 'user', id: owner.id, name: 'member' };
    const sessions = [summary('s1', { owner: caller }), summary('local')];
    const machine = await relay.newMachine(visibility === 'shared' ? keeper : owner, {
      sessions,
      visibility,
    });
    const change = (person, path, input) =>
      outcome(person.mutate(`driving.${path}`, { machineId: machine.id, sessionId: 's1', ...input }));
    const call = (person, path = 'sessions.send') =>
      outcome(person.forward(machine.id, path, { sessionId: 's1' }));
    return { owner, other, keeper, caller, machine, change, call };
  }

  test('that is restricted refuses the driving calls of others, and lets them watch', async () => {
    const { owner, other, change, call } = await setUp();
    expect(await change(other, 'restrict', { userIds: [] })).toBe('SESSION_NOT_OWNED');
    expect(await change(owner, 'restrict', { userIds: [] })).toBe('ok');

    const driving = ['sessions.send', 'sessions.answer', 'sessions.resume', 'sessions.stop', 'changes.push'];
    for (const path of driving)
      expect([path, await call(other, path), await call(owner, path)]).toEqual([
        path,
        'SESSION_RESTRICTED',
        'ok',
      ]);
    for (const path of ['sessions.screen', 'chat.page', 'changes.get', 'sessions.start'])
      expect([path, await call(other, path)]).toEqual([path, 'ok']);
    expect(await relay.audited({ actorId: other.id, action: 'sessions.answer' })).toMatchObject([
      { outcome: 'SESSION_RESTRICTED', detail: { sessionId: 's1' } },
    ]);
    for (const userIds of [[other.id], null]) {
      await change(owner, 'restrict', { userIds });
      expect(await call(other)).toBe('ok');
    }
  });

  test('stops and starts taking keys and sizes on terminals that are open', async () => {
    const { owner, other, machine, change } = await setUp();
    async function open() {
      const terminal = other.openTerminal({ machineId: machine.id, size: { cols: 40, rows: 10 } });
      await expect.poll(() => terminal.frames.length).toBe(1);
      const host = machine.terminals.at(-1);
      async function drive() {
        terminal.channel.send(encodeFrame({ kind: Kind.input, data: Buffer.from('x') }));
        terminal.channel.send(encodeFrame({ kind: Kind.size, cols: 20, rows: 5, claim: true }));
        terminal.channel.send(encodeFrame({ kind: Kind.ack, bytes: 1 }));
        await expect.poll(() => host.received.at(-1)?.kind).toBe(Kind.ack);
        return host.received.splice(0).length - 1;
      }
      return { drive, size: host.request.size };
    }
    const early = await open();
    expect(await early.drive()).toBe(2);
    await change(owner, 'restrict', { userIds: [] });
    const late = await open();
    expect([await early.drive(), await late.drive(), late.size]).toEqual([0, 0, undefined]);
    await change(owner, 'restrict', { userIds: [other.id] });
    expect([await early.drive(), await late.drive()]).toEqual([2, 2]);
  });

  test('that is handed over keeps its new owner through reports and a restart, until it is removed', async () => {
    const { owner, other, caller, machine, change, call } = await setUp();
    const fleet = owner.subscribe('fleet.watch');
    await change(owner, 'restrict', { userIds: [] });
    expect(await change(owner, 'handOver', { userId: other.id })).toBe('ok');
    await report(machine, 's1', { owner: caller, title: 'Renamed' });
    const handed = { title: 'Renamed', owner: { id: other.id }, startedBy: caller, drivers: [] };
    await expect.poll(() => replayFleet(fleet.values)[machine.id].sessions.s1).toMatchObject(handed);
    expect([await call(owner), await call(other)]).toEqual(['SESSION_RESTRICTED', 'ok']);
    expect(await change(owner, 'handOver', { userId: owner.id })).toBe('SESSION_NOT_OWNED');
    await relay.fleet.flush();
    expect((await reloaded(machine)).sessions.get('s1')).toMatchObject(handed);

    machine.send({ type: 'sessionRemoved', sessionId: 's1' });
    await expect.poll(() => call(owner)).toBe('ok');
    // This reads what is stored, most likely before the removal is.
    expect(await change(other, 'restrict', { userIds: [] })).toBe('SESSION_NOT_FOUND');
    await relay.fleet.flush();
    expect((await reloaded(machine)).decided.size).toBe(0);
  });

  test("can be stopped or taken over by an admin or the machine's owner, and by no other member", async () => {
    const { owner, other, keeper, change, call } = await setUp();
    await change(owner, 'restrict', { userIds: [] });
    expect(await change(other, 'takeOver')).toBe('FORBIDDEN');
    for (const overseer of [await relay.newPerson('admin'), keeper]) {
      expect([await call(overseer), await call(overseer, 'sessions.stop')]).toEqual([
        'SESSION_RESTRICTED',
        'ok',
      ]);
      await change(overseer, 'takeOver');
      expect([await call(overseer), await call(owner)]).toEqual(['ok', 'SESSION_RESTRICTED']);
      expect(await relay.audited({ actorId: overseer.id, action: 'driving.takeOver' })).toHaveLength(1);
    }
    const local = { sessionId: 'local', userIds: [] };
    expect([await change(other, 'restrict', local), await change(keeper, 'restrict', local)]).toEqual([
      'SESSION_NOT_OWNED',
      'ok',
    ]);
  });

  test('goes only to someone who could drive it', async () => {
    const [shared, hidden] = [await setUp(), await setUp('private')];
    const [viewer, outsider] = [
      await relay.newPerson('viewer'),
      await relay.newPerson('owner', await relay.newTeam()),
    ];
    for (const [{ owner, change }, { id }, code] of [
      [shared, viewer, 'INVALID_INPUT'],
      [shared, outsider, 'USER_NOT_FOUND'],
      [hidden, hidden.other, 'INVALID_INPUT'],
    ]) {
      expect(await change(owner, 'handOver', { userId: id })).toBe(code);
      expect(await change(owner, 'restrict', { userIds: [id] })).toBe(code);
    }
  });
});

describe('a preset', () => {
  async function setUp() {
    const teamId = await relay.newTeam();
    const [author, other] = [await relay.newPerson('member', teamId), await relay.newPerson('admin', teamId)];
    const target = async (visibility) => ({
      machineId: (await relay.enrol(author, visibility)).machineId,
      provider: 'shell',
      cwd: `/srv/${visibility}`,
    });
    const [shared, hidden] = [await target('shared'), await target('private')];
    const saved = {
      presetId: 'p1',
      name: 'Review',
      launch: { prompt: 'Review it', targets: [shared, hidden] },
    };
    await author.mutate('presets.save', saved);
    return { teamId, author, other, shared, hidden, saved };
  }

  test('shows a private machine only to its owner, and keeps it when someone else saves', async () => {
    const { author, other, shared, hidden, saved } = await setUp();
    const live = other.subscribe('presets.watch');
    const seen = () => live.values.at(-1)?.map(({ launch }) => launch);
    await expect.poll(seen).toEqual([{ prompt: 'Review it', targets: [shared] }]);
    expect(await outcome(other.mutate('presets.save', { ...saved, revision: 1 }))).toBe('MACHINE_NOT_FOUND');

    const launch = { prompt: 'Again', targets: [shared] };
    expect((await other.mutate('presets.save', { ...saved, launch, revision: 1 })).launch).toEqual(launch);
    expect((await author.query('presets.list'))[0].launch.targets).toEqual([shared, hidden]);
    await author.mutate('machines.setVisibility', { machineId: shared.machineId, visibility: 'private' });
    await expect.poll(seen).toEqual([{ prompt: 'Again', targets: [] }]);
    expect(JSON.stringify(live.values)).not.toMatch(new RegExp(`${hidden.machineId}|${hidden.cwd}`));

    const outsider = await relay.newPerson('owner');
    await outsider.mutate('presets.remove', { presetId: 'p1' });
    expect([await outsider.query('presets.list'), await author.query('presets.list')]).toMatchObject([
      [],
      [{ id: 'p1' }],
    ]);
    await author.mutate('presets.remove', { presetId: 'p1' });
    await expect.poll(seen).toEqual([]);
  });

  test('can be saved again, but not over a newer one, under a taken name or past the limit', async () => {
    const { teamId, author, saved } = await setUp();
    const save = (changes) => outcome(author.mutate('presets.save', { ...saved, ...changes }));
    expect(await save()).toBe('ok');
    expect(await save({ name: 'Audit', revision: 1 })).toBe('ok');
    expect(await save({ name: 'Late', revision: 1 })).toBe('PRESET_STALE');
    expect(await save({ presetId: 'p2', name: ' AUDIT ' })).toBe('NAME_TAKEN');
    expect(await save({ presetId: 'p2', launch: { targets: [], command: 'sh' } })).toBe('INVALID_INPUT');
    const targets = ['/one', '/two'].map((cwd) => ({ ...saved.launch.targets[0], cwd }));
    expect(await save({ presetId: 'p2', launch: { targets } })).toBe('INVALID_INPUT');
    const row = await relay.db.launchPreset.findFirst({ where: { teamId } });
    const data = Array.from({ length: LIMITS.presets - 1 }, (_, at) => ({
      ...row,
      id: `${at}`,
      nameKey: `${at}`,
    }));
    await relay.db.launchPreset.createMany({ data });
    expect([await save({ presetId: 'p2' }), await save({ revision: 2 })]).toEqual(['LIMIT_EXCEEDED', 'ok']);
  });
});
