import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Outbox } from '../link/outbox';
import { silentLog } from '../log';
import { Registry } from '../sessions/registry';
import { SessionFolder } from '../sessions/store';
import { reportClosedDialogs } from './report';

const MEMBER = { kind: 'user', id: 'u1', name: 'Member' };
const open = (id, changes = {}) => ({
  id,
  kind: 'permission',
  title: 'Run it?',
  excerpt: `make ${id}`,
  options: [{ id: '1', label: 'Yes' }],
  openedAt: 1,
  ...changes,
});
const ANSWERED = { answered: { optionId: '1', by: MEMBER } };
const closed = (id) => open(id, { ...ANSWERED, outcome: 'answered', closedAt: 2 });

const session = (closedIds, changes = {}) => ({
  id: 's1',
  title: 'Release',
  provider: { type: 'fake', name: 'Fake' },
  cwd: '/srv',
  owner: MEMBER,
  status: 'idle',
  statusSince: 1,
  lastLine: '',
  pid: 1,
  createdAt: 1,
  size: { cols: 80, rows: 24 },
  messages: [],
  viewers: [],
  canCancel: false,
  controls: [],
  closedDialogs: closedIds.map(closed),
  ...changes,
});

function newMachine() {
  const dir = mkdtempSync(join(tmpdir(), 'drover-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const file = join(dir, 'outbox.json');
  return {
    file,
    /** As a host does. */
    async save(detail) {
      const folder = new SessionFolder(join(dir, 'sessions'), detail.id);
      await folder.claim('start');
      await folder.writeRecord({ hostId: 'host', treeMark: 'mark', launch: {}, session: detail });
    },
    async startDaemon() {
      const registry = new Registry(join(dir, 'sessions'), silentLog);
      await registry.load();
      const outbox = await Outbox.open(file, silentLog);
      reportClosedDialogs(registry, outbox);
      /** An audit event is saved after whatever came before it. */
      const dialogs = async () => {
        await outbox.audit('marker', {});
        return outbox.next.events.flatMap((event) => event.dialog ?? []);
      };
      const ids = async () => (await dialogs()).map(({ id }) => id);
      const acknowledge = () =>
        outbox.acknowledge({ epoch: outbox.next.epoch, seq: outbox.next.events.at(-1).seq });
      return { registry, outbox, dialogs, ids, acknowledge };
    },
  };
}

test('each closed dialog becomes one event, whether or not a daemon ran when it closed', async () => {
  const machine = newMachine();
  const first = await machine.startDaemon();
  for (const ids of [['a'], ['a'], ['a', 'b']]) first.registry.onChanged('host', [session(ids)]);
  expect(await first.dialogs()).toMatchObject([
    { id: 'a', by: MEMBER, option: { label: 'Yes' }, session: { title: 'Release', providerName: 'Fake' } },
    { id: 'b' },
  ]);
  await first.acknowledge();

  await machine.save(session(['a', 'b', 'c'], { status: 'exited' }));
  expect(await (await machine.startDaemon()).ids()).toEqual(['c']);
  expect(await (await machine.startDaemon()).ids()).toEqual(['c']);
});

test('a relay that was restored is told again of all that the sessions hold', async () => {
  const { registry, outbox, ids, acknowledge } = await newMachine().startDaemon();
  registry.onChanged('host', [session(['a', 'b'])]);
  await ids();
  await acknowledge();
  await outbox.resumeFrom(null);
  expect(await ids()).toEqual(['a', 'b']);
});

test.each([
  ['was open', session([], { dialog: open('a') }), ['a ended']],
  ['had just been answered', session([], { dialog: open('a', ANSWERED) }), ['a answered']],
  ['had just given way to another', session(['a'], { dialog: open('b') }), ['a answered', 'b ended']],
])('a host that dies while a dialog %s leaves the true outcome', async (_name, reported, expected) => {
  const machine = newMachine();
  await machine.save(session([], { dialog: open('a') }));
  const { registry, dialogs } = await machine.startDaemon();
  registry.onChanged('host', [reported]);
  await registry.onGone('host');
  const describe = ({ id, outcome }) => `${id} ${outcome}`;
  expect((await dialogs()).map(describe)).toEqual(expected);
  expect((await registry.folder('s1').readRecord()).session.closedDialogs.map(describe)).toEqual(expected);
});

test('a session that is removed keeps its events, and nothing else of it is kept', async () => {
  const machine = newMachine();
  const { registry, ids } = await machine.startDaemon();
  registry.onChanged('host', [session(['a'], { status: 'exited' })]);
  await registry.remove('s1');
  expect(await ids()).toEqual(['a']);
  expect(JSON.parse(readFileSync(machine.file, 'utf8')).lastDialogs).toEqual([]);
});
