/** Writes a set with the built programs: `npx tsx stored/write-set.ts NAME`. */
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, release, tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '../../agent/src/client';
import { TestMachine } from '../support/machine';
import { DROVER_RELAY, inRepo, parsed, run } from '../support/programs';
import { OWNER, QUICK_START, TestRelay } from '../support/relay';
import { sharedToken } from '../support/sockets';
import { ask, type Call, filesIn, packDatabase, SETS_DIR, setAsText, writeFiles } from './set';
import { equip, until, useEditor, useRelay, useSessions, useUpgrade } from './use-everything';

/** Left out are logs, sockets, the built-in providers and git's files. */
const KEPT = /^(machine\/(\.drover|diary|package)\/|relay\/backup$|relay\/home\/relay\/secret\.json$)/;
const LEFT_OUT =
  /\.drover\/(logs|run|providers\/acp\/.*\.mjs|providers\/\.upstream\/(?!\.bundle\.json))|\/\.git$/;

/** What an answer says of the present, or of something that expires, and not of what was stored. */
const PASSING =
  /^(lastLine|excerpt|lastSeenAt|lastUsedAt|online|info|modifiedAt|bytes|next|before|cursor|readiness|checkedAt)$/;

function callsFor(machineId: string): Call[] {
  const today = new Date().toISOString().slice(0, 10);
  const ofSessions = (path: string, ...ids: string[]) => ids.map((sessionId) => [path, { sessionId }]);
  const onMachine = [
    ...['config.get', 'sources.list', 'worktrees.list', 'recordings.list'].map((path) => [path]),
    ['adapters.list', { wait: true }],
    ...ofSessions('sessions.get', 'terminal', 'chat', 'diary', 'editor'),
    ...ofSessions('sessions.screen', 'terminal', 'diary'),
    ...ofSessions('chat.page', 'chat', 'editor'),
    ...ofSessions('usage.get', 'chat', 'diary'),
    ['sessions.unsentText', { sessionId: 'terminal', messageId: 'unsent' }],
  ];
  const onRelay = [
    ...['account.get', 'members.list', 'invitations.list', 'keys.list', 'machines.list', 'presets.list'].map(
      (path) => [path],
    ),
    ...['configurations.list', 'notifications.get', 'sources.watch', 'fleet.watch', 'inbox.history'].map(
      (path) => [path],
    ),
    ['audit.list', { limit: 100 }],
    ['usage.rows', { from: today, to: today }],
    ['usage.session', { machineId, sessionId: 'chat' }],
  ];
  const calls = (on: Call['on'], list) => list.map(([path, input = {}]) => ({ on, path, input }));
  return [...calls('machine', onMachine), ...calls('relay', onRelay)];
}

function refuseLeaks(content: string | Buffer, leaks: string[]): void {
  for (const leak of leaks) if (content.includes(leak)) throw new Error(`The set would name ${leak}`);
}

const name = process.argv[2];
const file = join(SETS_DIR, `${name}.json`);
if (!name || existsSync(file)) throw new Error('Name a new set. One that was released never changes.');

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')));
const relay = new TestRelay(join(folder, 'relay'), {}, QUICK_START);
const machine = new TestMachine('workstation', join(folder, 'machine'));
try {
  await relay.start();
  relay.apiKey = await relay.addUser(OWNER, 'owner');
  await machine.enrol(relay.url, await sharedToken(relay));
  await equip(machine);
  await machine.startDaemon();
  await machine.daemon.printed(/Connected to/);
  const drover = await connect(relay);
  await useSessions(drover, machine);
  await useEditor(drover, machine);
  await useUpgrade(machine);
  await useRelay(drover, machine, relay.url);
  for (const sessionId of ['chat', 'diary']) {
    const { revision } = await drover.machine(machine.id).usage.get.query({ sessionId });
    await until(() => drover.relay.usage.session.query({ machineId: machine.id, sessionId })).toMatchObject({
      revision,
    });
  }
  await until(async () => (await drover.relay.inbox.history.query({})).entries.length).toBe(2);

  const calls = callsFor(machine.id);
  for (const call of calls) {
    const answer = JSON.stringify(await ask(drover, machine.id, call));
    call.answer = JSON.parse(answer, (key, value) => (PASSING.test(key) ? undefined : value));
  }
  drover.close();
  await relay.process.kill();
  // With the relay away, this waits in the outbox.
  await machine.json('session', 'rename', 'receipts', 'Renamed while offline');
  await machine.json('session', 'usage', 'receipts');
  await machine.daemon.kill();
  parsed(await run(DROVER_RELAY, ['backup', join(relay.dir, 'backup'), '--json'], { env: relay.cliEnv() }));

  const files = filesIn(folder, (path) => KEPT.test(path) && !LEFT_OUT.test(path));
  const text = setAsText(
    { writtenAt: Date.now(), apiKey: relay.apiKey, machineId: machine.id, files, calls },
    { folder, relayUrl: relay.url },
  )
    .replaceAll(`\\"${hostname()}\\`, '\\"workstation\\')
    .replaceAll(release(), '6.0.0');
  refuseLeaks(text, [`${tmpdir()}/`, inRepo(''), process.execPath]);

  // The relay's own database names this machine, so the set's is filled from the backup, which no longer does.
  const data = join(folder, 'restored');
  writeFiles(folder, { backup: JSON.parse(text).files['relay/backup'] });
  const restoring = ['restore', join(folder, 'backup'), '--data', data, '--json'];
  parsed(await run(DROVER_RELAY, restoring, { env: relay.cliEnv() }));
  refuseLeaks(packDatabase(name, data), [folder, inRepo(''), process.execPath]);
  writeFileSync(file, `${text}\n`);
  console.log(`Wrote ${Object.keys(files).length} files and ${calls.length} answers to ${file}`);
} finally {
  await machine.dispose();
  await relay.process?.kill();
  rmSync(folder, { recursive: true, force: true });
}
