import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { contentWith } from '@drover/schemas/sources/testing/content';
import { decodeFrame, encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import { connect as connectToNats } from '@nats-io/transport-node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { auditRow } from '../audit/audit-log';
import { unavailable } from '../database';
import { DEVICE_LIMITS } from '../enrolment/device-codes';
import { Fleet } from '../fleet/fleet';
import { whileHolding } from '../fleet/holding';
import { startReceiver } from '../notifications/testing/receiver';
import { startRelay } from '../relay';
import { connectSourceMachine } from '../sources/testing/source-machine';
import { connectMachine, event, summary } from '../testing/fake-machine';
import { connectPerson, outcome, post, replayFleet } from '../testing/sockets';
import { usePair } from './testing/pair';

const pair = usePair();
const { a, b } = pair;

const put = (machine, id, changes) => machine.send({ type: 'session', session: summary(id, changes) });
const at = (replica, enrolled) => ({ ...enrolled, relayUrl: replica.url });

/** What a dashboard shows of one machine. */
function shown(person, machineId) {
  const { values } = person.subscribe('fleet.watch');
  return () => {
    const machine = replayFleet(values)[machineId];
    return machine && [machine.online, ...Object.keys(machine.sessions).sort()];
  };
}

/** An admin, and a machine of theirs that enrolled on `a` and is connected to `b`. */
async function setUp(options = { sessions: [summary('s1')] }) {
  const admin = await pair.newPerson('admin');
  const enrolled = await a.enrol(admin);
  return {
    admin,
    enrolled,
    machine: await pair.connect(b, enrolled, options),
    machineId: enrolled.machineId,
  };
}

/** Options for a machine that notes each list of configurations that it is given. */
const noting = (lists) => ({
  procedures: (procedure) => ({
    setConfigurations: procedure.input((input) => input).mutation(({ input }) => void lists.push(input)),
  }),
});

function save(person, display_name, revision) {
  const fixed = { schema_version: 1, config_id: 'fast', adapter_id: 'echo', enabled: true };
  const configuration = { ...fixed, display_name, settings: {}, secret_refs: {} };
  return outcome(person.mutate('configurations.save', { configuration, revision }));
}

describe('while replicas hear each other', () => {
  test('calls, subscriptions and terminals cross, in messages larger than NATS takes, and unread by it', async () => {
    const spy = await connectToNats({ servers: pair.nats.url, ...pair.nats.credentials });
    onTestFinished(() => spy.close());
    const overheard = [];
    spy.subscribe('>', { callback: (_error, { data }) => overheard.push(Buffer.from(data)) });
    await spy.flush();
    const sessions = Array.from({ length: 100 }, (_, n) =>
      summary(`s${n}`, { cwd: `/${'😀'.repeat(2000)}` }),
    );
    const { admin, machine, machineId } = await setUp({ sessions });
    expect([...a.fleet.get(machineId).sessions.values()]).toEqual(sessions);

    const text = 'confidential '.repeat(200_000);
    const answer = await admin.onA.forward(machineId, 'sessions.send', { sessionId: 's1', text });
    expect([answer.input.text === text, answer.caller.id]).toEqual([true, admin.id]);
    await spy.flush();
    expect(Buffer.concat(overheard).length).toBeGreaterThan(2 * text.length);
    expect(Buffer.concat(overheard).includes('confidential')).toBe(false);
    await spy.close();
    machine.answer = () => Promise.reject(new DroverError('DIALOG_STALE', 'Too late.'));
    expect(await outcome(admin.onA.forward(machineId, 'sessions.answer'))).toBe('DIALOG_STALE');

    const stream = admin.onA.follow(machineId, 'sessions.watch');
    await expect.poll(() => stream.values.length).toBe(1);
    machine.streams[0].feed.put('', 'more');
    await expect.poll(() => stream.values.at(-1)).toBe('more');
    stream.stop();
    await expect.poll(() => machine.streams[0].signal.aborted).toBe(true);

    const terminal = admin.onA.openTerminal({ machineId });
    await expect.poll(() => terminal.frames.length).toBe(1);
    terminal.channel.send(encodeFrame({ kind: Kind.input, data: Buffer.from('ls') }));
    await expect.poll(() => terminal.frames.length).toBe(2);
    const data = Buffer.alloc(3 * 1024 * 1024, 'screen');
    machine.terminals[0].channel.send(
      encodeFrame({ kind: Kind.screen, offset: 2, cols: 80, rows: 24, data }),
    );
    await expect.poll(() => terminal.frames.length).toBe(3);
    const [, echo, screen] = terminal.frames.map(decodeFrame);
    expect([`${echo.data}`, data.equals(screen.data)]).toEqual(['ls', true]);
    expect(machine.terminals[0].request).toEqual({ sessionId: 's1', caller: answer.caller, readOnly: false });

    const last = admin.onA.follow(machineId, 'sessions.watch');
    await expect.poll(() => last.values.length).toBe(1);
    machine.socket.terminate();
    expect([await terminal.ended, await last.ended]).toEqual(['MACHINE_OFFLINE', 'MACHINE_OFFLINE']);
    await expect.poll(shown(admin.onA, machineId)).toEqual([false, ...sessions.map(({ id }) => id).sort()]);
  });

  test('a change is in force on the other replica by the time that it is answered', async () => {
    const { admin, machine, machineId } = await setUp();
    const member = await pair.newPerson('member', admin.teamId);
    const send = (person) => outcome(person.forward(machineId, 'sessions.send', { sessionId: 's1' }));
    const start = (person) => outcome(person.forward(machineId, 'sessions.start', { sessionId: newId() }));

    await admin.onB.mutate('driving.restrict', { machineId, sessionId: 's1', userIds: [] });
    expect(await send(member.onA)).toBe('SESSION_RESTRICTED');
    await admin.onA.mutate('driving.handOver', { machineId, sessionId: 's1', userId: member.id });
    expect([await send(member.onB), await send(admin.onB)]).toEqual(['ok', 'SESSION_RESTRICTED']);

    machine.answer = ({ input }) => summary(input.sessionId);
    await admin.onA.mutate('machines.setCap', { machineId, maxSessions: 3 });
    const launches = await Promise.all([admin.onA, admin.onB, member.onA, member.onB].map(start));
    expect(launches.sort()).toEqual(['MACHINE_FULL', 'MACHINE_FULL', 'ok', 'ok']);
    await admin.onA.mutate('machines.setDraining', { machineId, draining: true });
    await a.audit.flush();
    expect(await start(admin.onB)).toBe('MACHINE_DRAINING');
    expect((await admin.onA.query('audit.list')).events[0].outcome).toBe('MACHINE_DRAINING');

    const terminal = member.onA.openTerminal({ machineId });
    await expect.poll(() => terminal.frames.length).toBe(1);
    await admin.onB.mutate('machines.setVisibility', { machineId, visibility: 'private' });
    expect([await send(member.onA), await terminal.ended]).toEqual([
      'MACHINE_NOT_FOUND',
      'MACHINE_NOT_FOUND',
    ]);

    const owner = await pair.newPerson('owner', admin.teamId);
    await owner.onB.mutate('team.rename', { name: 'Renamed' });
    expect((await member.onA.query('account.get')).team.name).toBe('Renamed');
    await owner.onB.mutate('members.setRole', { email: member.email, role: 'viewer' });
    expect(a.people.socketsOf(member.id)).toBe(0);
    await owner.onA.mutate('members.remove', { email: admin.email });
    expect([b.people.socketsOf(admin.id), b.fleet.get(machineId)]).toEqual([0, undefined]);
    expect([await member.onA.closed, await machine.closed]).toEqual(['FORBIDDEN', 'MACHINE_REVOKED']);
  });

  test('a machine that moves has one link, a copy of it is refused, and its events are stored once', async () => {
    const instanceId = newId();
    const { admin, enrolled, machine, machineId } = await setUp({ instanceId, sessions: [summary('old')] });
    const views = [admin.onA, admin.onB].map((person) => shown(person, machineId));
    const both = () => views.map((view) => view());

    expect(await outcome(connectMachine(at(a, enrolled)))).toBe('MACHINE_DUPLICATE');
    expect((await admin.onB.machine(machineId)).duplicateSeenAt).toBeGreaterThan(0);
    await admin.onB.mutate('machines.dismissDuplicate', { machineId });
    expect(await admin.onA.machine(machineId)).toMatchObject({ online: true, duplicateSeenAt: null });

    const history = admin.onA.subscribe('inbox.watchHistory');
    await expect.poll(() => history.values.length).toBe(1);
    b.history.announce(b.fleet.get(machineId));
    await expect.poll(() => history.values.length).toBe(2);

    const events = (...seqs) => ({ type: 'events', epoch: 'e1', events: seqs.map((seq) => event(seq)) });
    machine.send(events(1, 2));
    const earlier = { id: machineId, linkNumber: b.fleet.get(machineId).linkNumber };
    const moved = await pair.connect(a, enrolled, { instanceId, sessions: [summary('new')] });
    moved.send(events(1, 2, 3));
    await machine.closed;
    await expect.poll(both).toEqual(Array(2).fill([true, 'new']));
    await expect.poll(() => moved.acknowledged.at(-1)?.seq).toBe(3);
    const local = await a.audited({ machineId, actorKind: 'local' });
    expect(local.map(({ action }) => action)).toEqual(['local.1', 'local.2', 'local.3']);
    expect(await outcome(whileHolding(b.db, earlier, async () => {}))).toBe('CONNECTION_LOST');
    expect(await outcome(admin.onB.forward(machineId, 'sessions.list'))).toBe('ok');

    await Promise.all([a.fleet.flush(), b.fleet.flush()]);
    expect([...(await Fleet.load(a.db, a.log)).get(machineId).sessions.keys()]).toEqual(['new']);
  });

  test('each notification is sent once, and none to someone who is looking through the other replica', async () => {
    const instanceId = newId();
    const { admin, enrolled, machine, machineId } = await setUp({ instanceId });
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    const settings = admin.onA.subscribe('notifications.watch');
    await admin.onB.mutate('notifications.addWebhook', { format: 'json', address: receiver.url });
    await expect.poll(() => settings.values.at(-1)?.targets.length).toBe(1);
    admin.onA.subscribe('notifications.looking', { machineId, sessionId: 'seen' });
    const look = { userId: admin.id, machineId, sessionId: 'seen' };
    await expect.poll(() => b.notifications.onlookers.has(look)).toBe(true);

    const failed = (title) => ({ title, status: 'exited', exitCode: 1, statusSince: Date.now() });
    const titles = () => receiver.requests.map(({ body }) => JSON.parse(body).title);
    // The webhook has the first and does not answer, so the next is claimed and waits behind it.
    receiver.beforeAnswer = () => new Promise(() => {});
    for (const id of ['seen', 'first', 'queued']) put(machine, id, failed(id));
    await expect.poll(titles).toEqual(['Failed: first']);
    await expect
      .poll(() => a.db.notificationClaim.count({ where: { session: `${machineId}/queued` } }))
      .toBe(1);
    receiver.beforeAnswer = undefined;

    // Its holder goes before it has claimed this one, which the other replica has already been told of.
    b.config.notifyDelayMs = 600_000;
    await b.close();
    await b.start();
    await pair.met();
    const sessions = ['seen', 'first', 'queued', 'second'].map((id) => summary(id, failed(id)));
    await pair.connect(b, enrolled, { instanceId, sessions });
    b.config.notifyDelayMs = 0;
    await b.close();
    const moved = await a.online(enrolled, { instanceId, sessions });
    put(moved, 'third', failed('third'));
    await expect.poll(titles).toEqual(['first', 'queued', 'second', 'third'].map((id) => `Failed: ${id}`));

    await b.start();
    await expect.poll(() => b.fleet.get(machineId).online).toBe(true);
  });

  test('a replica that is stopping finishes the calls that came through the other, and takes no more', async () => {
    const { admin, machine, machineId } = await setUp();
    const call = () => admin.onA.forward(machineId, 'sessions.list');
    const answers = [];
    machine.answer = () => new Promise((resolve) => answers.push(resolve));
    const underWay = call();
    await expect.poll(() => answers.length).toBe(1);
    const stopped = b.stop();
    await expect.poll(() => b.activity.refusing).toBe(true);
    expect(await outcome(call())).toBe('MACHINE_OFFLINE');
    answers[0]('answered');
    expect(await underWay).toBe('answered');
    await stopped;
    await b.start();
  });

  test('a source is reviewed, approved and rolled out from either side', async () => {
    const admin = await pair.newPerson('admin');
    const repository = { content: contentWith({ 'cli/tool/provider.v1.json': { type: 'tool' } }) };
    const machine = await connectSourceMachine(at(b, await a.enrol(admin)), { repository });
    const watchers = [admin.onA, admin.onB].map((person) => person.subscribe('sources.watch'));
    const both = (read) => () => watchers.map(({ values }) => values.at(-1)?.[0] && read(values.at(-1)[0]));
    const [reviews, rollouts] = [
      both(({ review }) => review?.phase),
      both(({ machines }) => machines[0].phase),
    ];
    await expect.poll(() => a.fleet.get(machine.id).online).toBe(true);

    machine.failure = new DroverError('SOURCE_UNREACHABLE', 'No route.');
    const source = await admin.onA.mutate('sources.add', { url: 'https://example.com/acme/providers.git' });
    await expect.poll(reviews).toEqual(['failed', 'failed']);
    machine.failure = undefined;
    await admin.onB.mutate('sources.review', source);
    await expect.poll(reviews).toEqual(['ready', 'ready']);

    const { commit, digest } = watchers[0].values.at(-1)[0].review;
    machine.failure = new DroverError('SOURCE_UNREACHABLE', 'No route.');
    const approve = (person) => outcome(person.mutate('sources.approve', { ...source, commit, digest }));
    expect((await Promise.all([admin.onA, admin.onB].map(approve))).sort()).toEqual([
      'SOURCE_REVIEW_STALE',
      'ok',
    ]);
    await expect.poll(rollouts).toEqual(['failed', 'failed']);
    machine.failure = undefined;
    await admin.onA.mutate('sources.retry', source);
    await expect.poll(rollouts).toEqual(['live', 'live']);
    expect((await admin.onA.query('usage.report')).uncounted).toEqual([machine.id]);
    await admin.onA.mutate('sources.remove', source);
    await expect.poll(() => machine.assigned).toEqual([]);
  });

  test('of two edits at once one wins and reaches the machine, and wrong guesses are counted together', async () => {
    const lists = [];
    const { admin } = await setUp(noting(lists));
    const saves = await Promise.all([save(admin.onA, 'A'), save(admin.onB, 'B')]);
    expect(saves.sort()).toEqual(['PROVIDER_CONFIGURATION_STALE', 'ok']);
    await save(admin.onA, 'Later', 1);
    await expect.poll(() => lists.at(-1)?.configurations[0]?.display_name).toBe('Later');

    const guess = (person) => outcome(person.query('enrolment.describeDevice', { code: 'BCDF-GHJK' }));
    const guessers = Array(DEVICE_LIMITS.wrongCodes).fill([admin.onA, admin.onB]).flat();
    const tried = (await Promise.all(guessers.map(guess))).filter((code) => code !== 'LIMIT_EXCEEDED');
    expect(tried).toEqual(Array(DEVICE_LIMITS.wrongCodes).fill('TOKEN_INVALID'));
    const open = async ({ url }) =>
      (await post(`${url}/api/invitations/open`, { token: 'dri_wrong' })).body.code;
    for (let count = 0; count < 60; count++) expect(await open(a)).toBe('TOKEN_INVALID');
    expect(await open(b)).toBe('LIMIT_EXCEEDED');
  });

  test('a replica with no database follows on, and shows a new machine once it can read its row', async () => {
    const admin = await pair.newPerson('admin');
    const known = await pair.connect(a, await a.enrol(admin));
    const { replica } = b.fleet.get(known.id);
    const reading = vi.spyOn(b.fleet, 'read').mockRejectedValue(unavailable(new Error()));
    onTestFinished(() => reading.mockRestore());
    const newcomer = await a.newMachine(admin, { sessions: [summary('gone'), summary('kept')] });
    await expect.poll(() => reading.mock.calls).toContainEqual([{ id: newcomer.id }]);
    newcomer.send(
      { type: 'sessionRemoved', sessionId: 'gone' },
      { type: 'session', session: summary('new') },
    );
    await expect.poll(shown(admin.onA, newcomer.id)).toEqual([true, 'kept', 'new']);
    put(known, 'marker');
    await expect.poll(shown(admin.onB, known.id)).toEqual([true, 'marker']);

    reading.mockRestore();
    await expect.poll(shown(admin.onB, newcomer.id)).toEqual([true, 'kept', 'new']);
    expect(replica.peer.closed.aborted).toBe(false);
  });

  test('a reader who follows the audit log skips no event that commits late', async () => {
    const admin = await pair.newPerson('admin');
    const store = (db, action) =>
      db.auditEvent.create({ data: auditRow({ teamId: admin.teamId, actor: { kind: 'relay' }, action }) });
    const { reading } = await a.db.$transaction(async (tx) => {
      await store(tx, 'early');
      await store(b.db, 'late');
      const reading = admin.onB.query('audit.list', { after: 0 });
      const { events } = await admin.onB.query('audit.list');
      expect(events.map(({ action }) => action)).toEqual(['late']);
      return { reading };
    });
    expect((await reading).events.map(({ action }) => action)).toEqual(['late', 'early']);
  });
});

describe('when they cannot', () => {
  test('what is open fails when NATS crashes, and all that was missed is made up for', async () => {
    const { admin, machine, machineId } = await setUp();
    const view = shown(admin.onA, machineId);
    const presets = admin.onA.subscribe('presets.watch');
    const terminal = admin.onA.openTerminal({ machineId });
    const stream = admin.onA.follow(machineId, 'sessions.watch');
    machine.answer = () => new Promise(() => {});
    const call = outcome(admin.onA.forward(machineId, 'sessions.list'));
    await expect.poll(() => terminal.frames.length + stream.values.length).toBe(2);

    await pair.nats.stop('crash');
    expect(await Promise.all([call, terminal.ended, stream.ended])).toEqual(Array(3).fill('MACHINE_OFFLINE'));
    await expect.poll(view).toEqual([false, 's1']);
    await expect.poll(() => machine.terminals[0].channel.isOpen).toBe(false);
    machine.answer = () => 'answered';
    expect(await admin.onB.forward(machineId, 'sessions.list')).toBe('answered');
    machine.send({ type: 'sessionRemoved', sessionId: 's1' });
    put(machine, 's2');
    const launch = { prompt: '', targets: [{ machineId, provider: 'shell', cwd: '/srv' }] };
    await admin.onB.mutate('presets.save', { presetId: 'p1', name: 'Missed', launch });

    await pair.nats.start();
    await expect.poll(view).toEqual([true, 's2']);
    await expect.poll(() => presets.values.at(-1).length).toBe(1);
    expect(await admin.onA.forward(machineId, 'sessions.list')).toBe('answered');
  });

  test('a replica that is cut off still loses what was revoked, and a machine that has left it', async () => {
    const instanceId = newId();
    const { admin, enrolled, machine, machineId } = await setUp({ instanceId, sessions: [summary('s1')] });
    const doomed = await pair.connect(b, await a.enrol(admin));
    const [member, demoted] = [
      await pair.newPerson('member', admin.teamId),
      await pair.newPerson('member', admin.teamId),
    ];
    const view = shown(admin.onB, machineId);
    await pair.split();

    await admin.onA.mutate('machines.revoke', { machineId: doomed.id });
    await admin.onA.mutate('driving.restrict', { machineId, sessionId: 's1', userIds: [] });
    const [{ keyId }] = await demoted.onA.query('keys.list');
    await admin.onA.mutate('keys.revoke', { keyId });
    const newcomer = await b.online(at(b, await a.enrol(admin)));
    expect([await doomed.closed, await demoted.onB.closed]).toEqual(['MACHINE_REVOKED', 'SIGN_IN_REQUIRED']);
    await expect
      .poll(() => outcome(member.onB.forward(machineId, 'sessions.send', { sessionId: 's1' })))
      .toBe('SESSION_RESTRICTED');

    const moved = await a.online(enrolled, { instanceId, sessions: [summary('s2')] });
    await machine.closed;
    moved.socket.terminate();
    await expect.poll(view).toEqual([false, 's2']);

    const lists = [];
    await save(admin.onA, 'Unheard');
    await b.online(at(b, await a.enrol(admin)), noting(lists));
    await expect.poll(() => lists[0]?.configurations).toMatchObject([{ display_name: 'Unheard' }]);

    await pair.heal();
    await expect.poll(shown(admin.onA, newcomer.id)).toEqual([true]);
    expect([view(), (await admin.onA.machine(machineId)).online]).toEqual([[false, 's2'], false]);
  });

  test('a replica does not start with the wrong password, but does while NATS is away', async () => {
    const natsUrls = [pair.nats.url.replace('//', '//drover:wrong@')];
    await expect(startRelay({ ...a.config, natsUrls }, a.log)).rejects.toThrow('refused the credentials');
    await pair.split();
    await b.close();
    await b.start();
    expect(b.replicas.status.connected).toBe(false);
    await pair.heal();
  });

  test('a call over a link that has silently stalled fails, and the link is replaced', async () => {
    const { admin, machineId } = await setUp();
    const person = await connectPerson(a.url, admin.headers);
    const call = () => outcome(person.forward(machineId, 'sessions.list'));
    pair.network.fallSilent();
    expect(await call()).toBe('MACHINE_OFFLINE');
    await expect.poll(call).toBe('ok');
  });
});
