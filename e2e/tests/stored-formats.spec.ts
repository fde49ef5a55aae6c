import { cpSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connect } from '../../agent/src/client';
import { homeAt } from '../../agent/src/home';
import { Receipts } from '../../agent/src/host/messages/receipts';
import { SessionFolder } from '../../agent/src/sessions/store';
import { readSnapshot } from '../../agent/src/sources/snapshots';
import { switchTo } from '../../agent/src/upgrade/builds';
import { freePort } from '../../scripts/testing/servers';
import {
  ask,
  filesIn,
  NOWHERE,
  readSet,
  SETS_DIR,
  type StoredSet,
  unpackDatabase,
  writeFiles,
} from '../stored/set';
import { expect as strictly, test } from '../support/fixtures';
import { TestMachine } from '../support/machine';
import { DROVER_RELAY, inRepo, parsed, run } from '../support/programs';
import { OWNER, QUICK_START, TestRelay } from '../support/relay';

// One run should name every format that fails.
const expect = strictly.configure({ soft: true });

const SETS = readdirSync(SETS_DIR)
  .filter((file) => file.endsWith('.json'))
  .map((file) => parse(file).name)
  .sort();
const HOME = 'machine/.drover/';
const SECRET_FILE = 'relay/home/relay/secret.json';

/** A daemon that did not understand one of these would quietly write it anew. */
const REWRITTEN_IF_UNREAD = /^machine\/\.drover\/(sessions|usage|worktrees|external|adapters|configurations)/;

test.use({ baseURL: '' });

/** A later version may add fields and entries to an answer. */
function including(answer) {
  if (Array.isArray(answer)) return answer.length > 0 ? expect.arrayContaining(answer.map(including)) : [];
  if (typeof answer !== 'object' || answer === null) return answer;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(answer).map(([key, value]) => [key, including(value)])),
  );
}

/** Its clock is put back to when the set was written, or it would rightly delete what has expired since. */
function relayFor({ writtenAt }: StoredSet, folder: string): TestRelay {
  const clock = `--import=${pathToFileURL(inRepo('e2e/stored/clock.mjs'))}?now=${writtenAt}`;
  return new TestRelay(join(folder, 'relay'), {}, [...QUICK_START, clock]);
}

async function expectAnswers(drover, { machineId, calls }: StoredSet, on) {
  for (const call of calls.filter((each) => each.on === on))
    await expect
      .poll(() => ask(drover, machineId, call), { message: call.path })
      .toEqual(including(call.answer));
}

for (const name of SETS) {
  test(`the embedded database of set ${name} opens where it lies`, async ({ folder }) => {
    const set = readSet(name, NOWHERE);
    const relay = relayFor(set, folder);
    writeFiles(folder, { [SECRET_FILE]: set.files[SECRET_FILE] });
    unpackDatabase(name, join(relay.dir, 'home/relay'));
    try {
      await relay.start();
      const drover = await connect({ url: relay.url, apiKey: set.apiKey });
      await expectAnswers(drover, set, 'relay');
      drover.close();
    } finally {
      await relay.process.kill('SIGKILL');
    }
  });

  test(`an upgrade holds between today's launcher or pointer and those of set ${name}`, async ({
    folder,
  }) => {
    writeFiles(folder, readSet(name, { ...NOWHERE, folder }).files);
    const home = homeAt(join(folder, HOME));
    const { version, replaces } = JSON.parse(readFileSync(join(home.agent, 'current.json'), 'utf8'));
    const launch = () => run(process.execPath, [replaces.launcher], { env: { DROVER_HOME: home.root } });

    // An upgrade never replaces the launcher, so an old one must read each later pointer.
    const undo = await switchTo(home, replaces, version);
    expect(await launch()).toMatchObject({ stdout: 'upgraded\n' });
    await undo();
    cpSync(inRepo('agent/bin/drover.js'), replaces.launcher);
    expect(await launch()).toMatchObject({ stdout: 'upgraded\n' });
  });

  test(`the backup and the machine of set ${name} open whole`, async ({ folder }) => {
    // Creating a database on a busy machine takes minutes.
    test.setTimeout(400_000);
    const relayUrl = `http://127.0.0.1:${await freePort()}`;
    const set = readSet(name, { folder, relayUrl });
    const { apiKey, machineId, files } = set;
    writeFiles(folder, files);
    const relay = relayFor(set, folder);
    relay.url = relayUrl;
    const machine = new TestMachine('workstation', join(folder, 'machine'));
    const kept = () => filesIn(folder, (file) => REWRITTEN_IF_UNREAD.test(file));
    const before = kept();
    const passes = () => JSON.parse(readFileSync(join(machine.home, 'verified.json'), 'utf8')).passes;
    const storedPasses = passes();

    const restoring = [...QUICK_START, DROVER_RELAY, 'restore', join(relay.dir, 'backup'), '--json'];
    parsed(await run(process.execPath, restoring, { env: relay.cliEnv() }));

    try {
      await relay.start();
      const drover = await connect({ url: relay.url, apiKey });
      await expectAnswers(drover, set, 'relay');
      const headers = { 'content-type': 'application/json' };
      const signIn = { method: 'POST', headers, body: JSON.stringify(OWNER) };
      expect((await fetch(`${relay.url}/api/auth/sign-in/email`, signIn)).status).toBe(200);

      await machine.startDaemon();
      await expect.poll(() => drover.relay.machines.list.query()).toMatchObject([{ online: true }]);
      await expectAnswers(drover, set, 'machine');
      await expect
        .poll(async () => JSON.stringify(await drover.relay.audit.list.query({})), {
          message: 'what waited in the outbox',
        })
        .toContain('sessions.rename');
      const diary = await drover.machine(machineId).chat.page.query({ sessionId: 'diary' });
      expect(JSON.stringify(diary)).toContain('hello');
      // The recording has moved, so it passes anew. The earlier pass is kept only if it was understood.
      await expect
        .poll(() => drover.machine(machineId).providers.list.query().then(passes))
        .not.toEqual(storedPasses);
      expect(passes()).toMatchObject(storedPasses);
      drover.close();

      expect(await machine.json('secret', 'list')).toMatchObject([
        { ref: 'team/key', adapters: ['gateway'] },
      ]);
      const receipts = new Receipts(new SessionFolder(homeAt(machine.home).sessions, 'receipts'));
      expect(await receipts.load()).toMatchObject([{ id: 'm1', state: 'delivered' }]);
      const snapshot = Object.keys(files).find((file) => file.includes('/snapshots/'));
      expect((await readSnapshot(join(folder, snapshot))).files).not.toEqual([]);
      expect(kept()).toEqual(before);
      // The set leaves out that one's program.
      expect(machine.daemon.output).not.toMatch(/ (WARN |ERROR) (?!fake-acp-agent: )/);
    } finally {
      await machine.daemon?.kill();
      await relay.process.kill('SIGKILL');
    }
  });
}

test('files that are cut short are named, cost only what was in them, and are not written over', async ({
  folder,
}) => {
  const { files, calls }: StoredSet = readSet(SETS.at(-1), { ...NOWHERE, folder });
  const isSpared = (file: string) =>
    /sessions\/(?!receipts).*\/session\.json$|config\.json$|\/providers\/cli\/|\/node_modules\//.test(file);
  writeFiles(folder, files);
  const cut = Object.keys(files).filter(
    (file) => file.startsWith(HOME) && !isSpared(file) && !('link' in files[file]),
  );
  for (const file of cut)
    truncateSync(join(folder, file), Math.floor(statSync(join(folder, file)).size * 0.6));
  const irreplaceable = /(enrolment|secrets|state|session|screen|worktrees\/\w+)\.json$|\.(jsonl|cast)$/;
  const damaged = () =>
    cut.filter((file) => irreplaceable.test(file)).map((file) => readFileSync(join(folder, file), 'utf8'));
  const before = damaged();

  const machine = new TestMachine('workstation', join(folder, 'machine'));
  const refusal = async (args: string[], input?: string) => (await machine.cli(args, input)).stderr;
  await machine.startDaemon();
  try {
    const listed = (await machine.json('session', 'list')).map(({ id }) => id);
    expect(listed).toEqual(expect.arrayContaining(['chat', 'diary', 'editor', 'terminal']));
    expect(await refusal(['session', 'show', 'receipts'])).toMatch(
      /receipts\/session\.json is damaged.*FILE_DAMAGED/,
    );
    expect(await refusal(['session', 'screen', 'terminal'])).toMatch(/screen\.json is damaged.*FILE_DAMAGED/);
    expect(await refusal(['secret', 'set', 'other'], 'value')).toContain('secrets.json cannot be used');
    expect(await refusal(['source', 'list'])).toContain('state.json is damaged');
    expect((await machine.json('daemon', 'status')).problem.message).toContain(
      'enrolment.json cannot be read',
    );
    expect(machine.daemon.output).toContain('outbox.json.damaged');

    expect((await machine.json('session', 'transcript', 'chat'))[0]).toMatchObject({ text: 'demo 0' });
    const { totals } = calls.find(
      ({ path, input }) => path === 'usage.get' && input.sessionId === 'diary',
    ).answer;
    await expect
      .poll(() => machine.json('session', 'usage', 'diary'), { message: 'usage, counted again' })
      .toMatchObject({ totals });
    for (const [index, text] of damaged().entries()) expect(text.startsWith(before[index])).toBe(true);
  } finally {
    await machine.daemon.kill();
  }
});
