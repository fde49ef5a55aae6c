import { DAY_MS } from '@drover/schemas/duration';
import { DroverError } from '@drover/schemas/errors';
import { expect, test, vi } from 'vitest';
import { event, summary } from '../testing/fake-machine';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { upkeep } from '../upkeep';
import { AuditLog, auditRow } from './audit-log';
import { REFUSALS_LISTED } from './refusals';

const relay = useRelay();
const DIALOG = {
  id: 'd1',
  kind: 'permission',
  title: 'Run?',
  excerpt: '',
  options: [{ id: '1', label: 'Yes' }],
  openedAt: 1,
};

async function newTeam(visibility = 'shared') {
  const teamId = await relay.newTeam();
  const [owner, member] = [await relay.newPerson('owner', teamId), await relay.newPerson('member', teamId)];
  const sessions = [summary('s1', { title: 'Fix 100% of Tests', dialog: DIALOG })];
  const machine = await relay.newMachine(member, { visibility, sessions });
  const read = async (query, reader = owner) => (await reader.query('audit.list', query)).events;
  const actions = async (query, reader) => (await read(query, reader)).map(({ action }) => action).reverse();
  const drive = (path, input) => member.forward(machine.id, path, { sessionId: 's1', ...input });
  return { teamId, owner, member, machine, read, actions, drive };
}

test('events keep the names of their time, and can be filtered and paged', async () => {
  const { owner, member, machine, read, actions, drive } = await newTeam();
  const { name } = await owner.machine(machine.id);
  await drive('sessions.start', { provider: 'shell', prompt: 'private words' });
  await drive('sessions.answer', { dialogId: 'd1', optionId: '1' });
  await outcome(member.mutate('audit.setRetention', { days: 7 }));
  machine.answer = () => Promise.reject(new DroverError('SESSION_ENDED', 'It has ended.'));
  await outcome(drive('sessions.send', { text: 'private words' }));
  await owner.mutate('machines.rename', { machineId: machine.id, name: 'renamed' });
  machine.send({ type: 'events', epoch: 'e', events: [event(1, { action: 'from.theFuture' })] });
  await expect.poll(() => machine.acknowledged).toHaveLength(1);
  await owner.mutate('machines.revoke', { machineId: machine.id });

  const all = await read();
  expect(JSON.stringify(all)).not.toContain('private words');
  expect(await read({ kind: 'answers' })).toMatchObject([
    {
      actor: { kind: 'user', id: member.id },
      machine: { id: machine.id, name },
      session: { id: 's1', title: 'Fix 100% of Tests' },
      detail: { answer: 'Yes' },
    },
  ]);
  const driven = ['sessions.start', 'sessions.answer', 'sessions.send'];
  const cases = [
    [{ actor: owner.id }, ['machines.rename', 'machines.revoke']],
    [{ actor: 'local' }, ['from.theFuture']],
    [{ kind: 'sessions' }, ['sessions.send']],
    [{ kind: 'other' }, ['from.theFuture']],
    [{ outcome: 'refused' }, ['audit.setRetention']],
    [{ outcome: 'failed' }, ['sessions.send']],
    [{ outcome: 'ok', actor: member.id, machine: machine.id }, driven.slice(0, 2)],
    [{ machine: 'another' }, []],
    [{ from: 1001, to: 1002 }, ['from.theFuture']],
    [{ to: 1001 }, []],
    [{ from: 1002, actor: 'local' }, []],
    [{ search: ' tests  FIX ' }, driven],
    [{ search: '%' }, driven],
    [{ search: 'launched shell' }, ['sessions.start']],
    [{ search: "'; --\0" }, []],
    [{ after: all[1].id }, ['machines.revoke']],
  ];
  for (const [query, wanted] of cases) expect([query, await actions(query)]).toEqual([query, wanted]);

  const first = await owner.query('audit.list', { limit: all.length - 2 });
  const second = await owner.query('audit.list', { limit: 2, cursor: first.next });
  expect([[...first.events, ...second.events], second.next]).toEqual([all, null]);
  expect(await owner.query('audit.choices')).toEqual({
    people: [member, owner].map(({ id }) => ({ id, name: id === owner.id ? 'owner' : 'member' })),
    machines: [{ id: machine.id, name: 'renamed' }],
  });
});

test('what happens while a machine is private is for its owner alone, whatever becomes of the machine', async () => {
  const { teamId, owner, member, machine, read, actions, drive } = await newTeam('private');
  const setVisibility = (visibility) =>
    member.mutate('machines.setVisibility', { machineId: machine.id, visibility });
  const { values } = owner.subscribe('audit.watch');
  await drive('sessions.start');
  member.openTerminal({ machineId: machine.id });
  machine.send({ type: 'events', epoch: 'e', events: [event(1, { detail: { sessionId: 's1' } })] });
  await expect.poll(() => [machine.acknowledged.length, machine.terminals.length]).toEqual([1, 1]);
  await member.mutate('driving.restrict', { machineId: machine.id, sessionId: 's1', userIds: [] });
  await setVisibility('private');
  expect([await read(), await owner.query('audit.choices')]).toEqual([[], { people: [], machines: [] }]);

  await setVisibility('shared');
  await drive('sessions.send');
  await setVisibility('private');
  await drive('sessions.stop');
  await outcome(owner.forward(machine.id, 'sessions.screen', { sessionId: 's1' }));
  const seen = await read();
  expect(await actions()).toEqual([
    'machines.setVisibility',
    'sessions.send',
    'machines.setVisibility',
    'sessions.screen',
  ]);
  expect(seen[0]).toMatchObject({ outcome: 'MACHINE_NOT_FOUND', machine: null, session: null });
  await expect.poll(() => values.at(-1)?.newestId).toBe(seen[0].id);
  expect([null, ...seen.map(({ id }) => id)]).toEqual(
    expect.arrayContaining(values.map(({ newestId }) => newestId)),
  );

  const admin = await relay.newPerson('admin', teamId);
  const own = await relay.newMachine(admin, { visibility: 'private' });
  const { sourceId } = await admin.mutate('sources.add', {
    url: 'https://example.com/hidden.git',
    machineId: own.id,
  });
  await admin.mutate('sources.remove', { sourceId });
  expect(await read({ kind: 'sources' }, admin)).toMatchObject([
    { private: true, detail: { source: '@hidden' } },
    { private: true },
  ]);
  // Naming a private machine or its source does not hide a change to the team.
  await outcome(admin.mutate('configurations.remove', { configId: 'any', machineId: own.id }));
  expect(await read({ actor: admin.id })).toMatchObject([{ action: 'configurations.remove', machine: null }]);
});

test('a flood of refusals is counted, and buries nothing', async () => {
  const { teamId, member, owner, read } = await newTeam();
  const flood = Array.from({ length: REFUSALS_LISTED.count + 5 });
  await Promise.all(flood.map(() => outcome(member.query('audit.list'))));
  await outcome(owner.forward('absent', 'x'.repeat(100)));
  expect(await read({ outcome: 'refused', actor: member.id })).toHaveLength(REFUSALS_LISTED.count);
  expect(await read({ outcome: 'refused', actor: owner.id })).toHaveLength(1);

  const log = new AuditLog(relay);
  const entry = { teamId, actor: { kind: 'user', id: 'other' }, action: 'a', outcome: 'FORBIDDEN' };
  for (const _ of flood) log.record(entry);
  await log.close();
  expect(await read({ outcome: 'refused', limit: 1 })).toMatchObject([
    { action: 'audit.suppress', detail: { count: '5' } },
  ]);
});

test('events are stored once, though the answer to their first write is lost', async () => {
  const teamId = await relay.newTeam();
  const store = (rows) => relay.db.auditEvent.createMany(rows);
  const createMany = vi.fn(store).mockImplementationOnce(async (rows) => {
    await store(rows);
    throw new Error('The link broke.');
  });
  const log = new AuditLog({ ...relay, db: { auditEvent: { createMany } } });
  const entry = { teamId, actor: { kind: 'operator' }, action: 'repeated' };
  log.record(entry);
  await log.flush();
  log.record(entry);
  await log.close();
  expect(createMany.mock.calls.map(([{ data }]) => data.length)).toEqual([1, 2]);
  expect(await relay.db.auditEvent.count({ where: { teamId } })).toBe(2);
});

test('the database refuses any change, and any deletion before the retention period is over', async () => {
  const [{ teamId, owner, read, actions }, other] = [await newTeam(), await newTeam()];
  const aged = (team, days) => ({
    ...auditRow({ teamId: team, actor: { kind: 'operator' }, action: `aged.${days}` }),
    storedAt: new Date(Date.now() - days * DAY_MS),
  });
  await relay.db.auditEvent.createMany({
    data: [aged(teamId, 32), aged(teamId, 29), aged(other.teamId, 32)],
  });
  const { auditEvent } = relay.db;
  const refused = (change) => expect(change).rejects.toThrow('append-only');
  await refused(auditEvent.updateMany({ where: { teamId }, data: { actorName: 'Someone else' } }));
  await refused(auditEvent.deleteMany({ where: { teamId, action: 'aged.32' } }));
  await refused(relay.db.$executeRaw`TRUNCATE audit_event`);

  expect(await outcome(owner.mutate('audit.setRetention', { days: 1 }))).toBe('INVALID_INPUT');
  await owner.mutate('audit.setRetention', { days: 30 });
  await refused(auditEvent.deleteMany({ where: { teamId, action: 'aged.29' } }));
  await relay.audit.flush();
  await upkeep(relay);
  await upkeep(relay);
  expect([await actions({ kind: 'other' }), await other.actions({ kind: 'other' })]).toEqual([
    ['aged.29', 'audit.expire'],
    ['aged.32'],
  ]);
  expect(await read({ kind: 'settings', outcome: 'ok' })).toMatchObject([
    { actor: { id: owner.id }, detail: { days: '30' } },
  ]);

  const doomed = await relay.newTeam();
  await auditEvent.create({ data: aged(doomed, 0) });
  await relay.db.organization.delete({ where: { id: doomed } });
  expect(await auditEvent.count({ where: { teamId: doomed } })).toBe(0);
});

test('a subscription that its machine refuses is not recorded as done', async () => {
  const person = await relay.newPerson('member');
  const procedures = (procedure) => ({
    subscribe: procedure.subscription(() => {
      throw new DroverError('NOT_FOUND', 'That is not a subscription.');
    }),
  });
  const machine = await relay.newMachine(person, { procedures });
  expect(await person.follow(machine.id, 'sessions.stop').ended).toBe('NOT_FOUND');
  const rows = await relay.audited({ actorId: person.id, action: 'sessions.stop' });
  expect(rows).toMatchObject([{ outcome: 'NOT_FOUND' }]);
});
