import { LIMITS } from '@drover/schemas/limits';
import { LINK_HEADERS, PROTOCOL_VERSION } from '@drover/schemas/link';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { serveHttp } from '../http/server';
import { endpoints } from '../relay';
import { connectMachine, event, INFO, summary } from '../testing/fake-machine';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { MAX_WAITING_EVENTS } from './events';
import { MAX_SESSIONS, UPDATES } from './sync';

const relay = useRelay();
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('connecting', () => {
  test.each([
    [{ authorization: 'Bearer drm_wrong' }, 'CREDENTIAL_INVALID', 'drover connect'],
    [{ authorization: '' }, 'CREDENTIAL_INVALID', 'drover connect'],
    [{ [LINK_HEADERS.protocol]: PROTOCOL_VERSION + 1 }, 'PROTOCOL_UNSUPPORTED', 'Upgrade the relay'],
    [{ [LINK_HEADERS.protocol]: '' }, 'PROTOCOL_UNSUPPORTED', 'Upgrade the agent'],
    [{ [LINK_HEADERS.instance]: '' }, 'INVALID_INPUT', LINK_HEADERS.instance],
  ])('with %o is refused', async (headers, code, advice) => {
    await expect(connectMachine(await relay.enrol(), { headers })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(advice),
    });
  });

  test("with a person's API key is refused", async () => {
    const { headers } = await relay.newPerson('owner');
    expect(await outcome(connectMachine(await relay.enrol(), { headers }))).toBe('CREDENTIAL_INVALID');
  });

  test('makes a machine online only once its snapshot is in', async () => {
    const person = await relay.newPerson('member');
    const machine = await connectMachine(await relay.enrol(), { snapshot: false });
    expect(await person.machine(machine.id)).toMatchObject({ online: false, lastSeenAt: null });
    expect(await outcome(person.forward(machine.id, 'sessions.list'))).toBe('MACHINE_OFFLINE');

    machine.send({ type: 'snapshot', info: { ...INFO, agentVersion: '9.0.0' }, sessions: [] });
    await expect
      .poll(() => person.machine(machine.id))
      .toMatchObject({ online: true, lastSeenAt: expect.any(Number), info: { agentVersion: '9.0.0' } });
  });

  test('a machine that stops answering heartbeats goes offline', async () => {
    const config = { ...relay.config, heartbeatMs: 100 };
    const { url, close } = await serveHttp(endpoints({ ...relay.services, config }), config, relay.log);
    onTestFinished(close);
    const machine = await connectMachine({ ...(await relay.enrol()), relayUrl: url }, { autoPong: false });
    expect(await machine.closed).toBe(1006);
    await expect
      .poll(() => relay.fleet.get(machine.id))
      .toMatchObject({ online: false, lastSeenAt: expect.any(Number) });
  });

  test('a revoked machine is cut off, leaves the list and the store, and cannot return', async () => {
    const admin = await relay.newPerson('admin');
    const enrolled = await relay.enrol();
    const machine = await relay.online(enrolled, { sessions: [summary('s1')] });
    await relay.fleet.flush();
    await admin.mutate('machines.revoke', { machineId: machine.id });

    expect(await machine.closed).toBe('MACHINE_REVOKED');
    expect(await admin.machine(machine.id)).toBeUndefined();
    expect(await relay.db.sessionSummary.count({ where: { machineId: machine.id } })).toBe(0);
    await expect(connectMachine(enrolled)).rejects.toMatchObject({ status: 401, code: 'MACHINE_REVOKED' });
  });
});

describe('a second connection', () => {
  test.each([
    ['another installation', { headers: { [LINK_HEADERS.installation]: 'other' } }],
    ['a copy of the home folder', { instanceId: 'copy' }],
  ])('from %s is refused and flagged, until that is dismissed', async (_name, options) => {
    const admin = await relay.newPerson('admin');
    const enrolled = await relay.enrol();
    const { id: machineId } = await relay.online(enrolled);

    for (const _ of [1, 2])
      expect(await outcome(connectMachine(enrolled, options))).toBe('MACHINE_DUPLICATE');
    expect(await admin.machine(machineId)).toMatchObject({
      online: true,
      duplicateSeenAt: expect.any(Number),
    });
    expect(await outcome(admin.forward(machineId, 'sessions.list'))).toBe('ok');
    expect(await relay.audited({ machineId, action: 'machines.duplicateSeen' })).toHaveLength(1);

    await admin.mutate('machines.dismissDuplicate', { machineId });
    expect((await admin.machine(machineId)).duplicateSeenAt).toBeNull();
  });

  test.each([
    ['the same process', { instanceId: 'first' }, 'first'],
    ['a new process, when the old one is silent,', { instanceId: 'first', autoPong: false }, 'second'],
  ])('from %s replaces the first', async (_name, first, instanceId) => {
    const person = await relay.newPerson('member');
    const enrolled = await relay.enrol();
    const old = await relay.online(enrolled, first);
    const fresh = await relay.online(enrolled, { instanceId });
    fresh.answer = () => 'fresh';
    await old.closed;
    expect(await person.forward(fresh.id, 'sessions.list')).toBe('fresh');
    expect(await person.machine(fresh.id)).toMatchObject({ online: true, duplicateSeenAt: null });
  });

  test('of two that race, one stays', async () => {
    const enrolled = await relay.enrol();
    const outcomes = await Promise.all([1, 2].map(() => outcome(connectMachine(enrolled))));
    expect(outcomes.sort()).toEqual(['MACHINE_DUPLICATE', 'ok']);
  });
});

describe('a machine that misbehaves loses only its own socket', () => {
  const session = (id, changes) => ({ type: 'session', session: summary(id, changes) });
  const events = (from) => ({
    type: 'events',
    epoch: 'e',
    events: times(200, (index) => event(from + index)),
  });

  test.each([
    ['text that is no reply', 'FRAME_INVALID', (machine) => machine.socket.send('hello')],
    ['an unknown frame', 'FRAME_INVALID', (machine) => machine.socket.send(Buffer.from([99, 0, 0, 0, 1]))],
    [
      'an oversized frame',
      1009,
      (machine) => machine.socket.send(Buffer.alloc(LIMITS.socketMessageBytes + 1)),
    ],
    ['a malformed summary', 'FRAME_INVALID', (machine) => machine.send(session('s', { status: 'great' }))],
    ['the end of its updates', 'STREAM_INTERRUPTED', (machine) => machine.endSync()],
    [
      'too many sessions',
      'LIMIT_EXCEEDED',
      (machine) => machine.send(...times(MAX_SESSIONS + 1, (n) => session(`s${n}`))),
    ],
    [
      'too many updates',
      'LIMIT_EXCEEDED',
      (machine) =>
        machine.send(...times(UPDATES.burst + 1, () => ({ type: 'sessionRemoved', sessionId: 's' }))),
    ],
    [
      'too many events',
      'LIMIT_EXCEEDED',
      (machine) => machine.send(...times(MAX_WAITING_EVENTS / 200 + 1, (n) => events(n * 200))),
    ],
  ])('with %s', async (_name, reason, misbehave) => {
    const person = await relay.newPerson('member');
    const [offender, bystander] = [await relay.newMachine(), await relay.newMachine()];
    misbehave(offender);
    expect(await offender.closed).toBe(reason);
    expect(await outcome(person.forward(bystander.id, 'sessions.list'))).toBe('ok');
  });

  test('with an update before its snapshot', async () => {
    const machine = await connectMachine(await relay.enrol(), { snapshot: false });
    machine.send(session('s'));
    expect(await machine.closed).toBe('FRAME_INVALID');
  });
});

describe('events', () => {
  const stored = async (machineId) =>
    (await relay.audited({ machineId, actorKind: 'local' })).map(({ action }) => action);
  async function deliver(machine, epoch, events) {
    machine.send({ type: 'events', epoch, events });
    await expect.poll(() => machine.acknowledged.at(-1)).toEqual({ epoch, seq: events.at(-1).seq });
  }

  test('are stored once across repeats and reconnects, and again from the start of a new epoch', async () => {
    const enrolled = await relay.enrol();
    const first = await relay.online(enrolled, { instanceId: 'i' });
    expect(first.stored).toBeNull();
    first.send({ type: 'events', epoch: 'one', events: [event(1)] });
    await deliver(first, 'one', [event(1), event(2), event(2)]);

    const second = await relay.online(enrolled, { instanceId: 'i' });
    expect(second.stored).toEqual({ epoch: 'one', seq: 2 });
    await deliver(second, 'one', [event(2), event(3)]);
    await deliver(second, 'two', [event(1, { action: 'restored\0', detail: { 'k\0': '\udc00' } })]);
    expect(await stored(first.id)).toEqual(['local.1', 'local.2', 'local.3', 'restored\ufffd']);
  });

  test('are not acknowledged, nor half stored, when the write fails', async () => {
    const enrolled = await relay.enrol();
    const machine = await relay.online(enrolled);
    await relay.db.$executeRaw`ALTER TABLE machine ADD CONSTRAINT fails CHECK ("eventEpoch" <> 'doomed')`;
    const logged = vi.spyOn(relay.log, 'error');
    machine.send({ type: 'events', epoch: 'doomed', events: [event(1)] });
    expect(await machine.closed).toBe('INTERNAL');
    expect([machine.acknowledged, await stored(machine.id)]).toEqual([[], []]);
    expect(logged).toHaveBeenCalled();

    await relay.db.$executeRaw`ALTER TABLE machine DROP CONSTRAINT fails`;
    await deliver(await relay.online(enrolled), 'doomed', [event(1)]);
    expect(await stored(machine.id)).toEqual(['local.1']);
  });
});
