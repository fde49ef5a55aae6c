import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { connect, newId, reasonCode } from '../../agent/src/client';
import { freePort } from '../../scripts/testing/servers';
import { expect, test } from '../support/fixtures';
import { TestRepository } from '../support/git';
import { installOldAgent } from '../support/installed-agent';
import { TestMachine } from '../support/machine';
import { DROVER, DROVER_RELAY, inRepo, isAlive, parsed } from '../support/programs';
import { OWNER, QUICK_START } from '../support/relay';
import { SmallDisk } from '../support/small-disk';
import { sharedToken } from '../support/sockets';

const MiB = 2 ** 20;
const PAGE = 4096;

const codeOf = (call: Promise<unknown>) => call.then(() => 'it succeeded', reasonCode);

class CrampedMachine extends TestMachine {
  readonly disk = new SmallDisk(this.home, 16 * MiB);

  cli(args: string[], input?: string) {
    return this.disk.run(DROVER, args, { env: this.env, input });
  }

  async startDaemon() {
    // Its standard error is on the disk too.
    const script = 'exec "$0" daemon run 2>>"$DROVER_HOME/stderr.log"';
    this.daemon = this.disk.start('sh', ['-c', script, DROVER], { env: this.env });
  }

  /** Each file that is replaced whole, with its text. */
  records() {
    const root = this.disk.pathOf();
    return Object.fromEntries(
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && /\.(json|txt)$/.test(entry.name))
        .map(({ parentPath, name }) => join(parentPath, name))
        .map((path) => [relative(root, path), readFileSync(path, 'utf8')]),
    );
  }
}

test("a machine's full disk refuses new things clearly, loses nothing, and ends no session", async ({
  relay,
  folder,
}) => {
  const machine = new CrampedMachine('cramped', join(folder, 'cramped'));
  const { disk } = machine;
  machine.addProvider(inRepo('e2e/fake-agent'));
  cpSync(inRepo('e2e/fake-acp-agent'), join(machine.home, 'providers/acp/fake-acp-agent'), {
    recursive: true,
  });
  const enabled = { enabled: true };
  const machineProviders = { shell: enabled, 'fake-agent': enabled, 'fake-acp-agent': enabled };
  writeFileSync(join(machine.home, 'config.json'), JSON.stringify({ machineProviders }));
  await disk.mount();
  const drover = await connect(relay);
  try {
    const token = await sharedToken(relay);
    const enrolling = ['connect', relay.url, '--token', token, '--name', machine.name];
    disk.fill();
    expect((await machine.cli(enrolling)).stderr).toContain('DISK_FULL');
    disk.free();
    await machine.enrol(relay.url, token);

    const setSecret = (letter: string) => machine.cli(['secret', 'set', 'key'], letter.repeat(2 * PAGE));
    expect(await setSecret('a')).toMatchObject({ code: 0 });
    const secrets = machine.records()['secrets.json'];
    disk.fill({ leaving: PAGE });
    expect((await setSecret('b')).stderr, 'a write that only half fits').toContain('DISK_FULL');
    expect(machine.records()['secrets.json']).toBe(secrets);
    disk.free();

    const { sessions, chat, usage, uploads, providers, recordings } = drover.machine(machine.id);
    const answers = () => expect.poll(() => codeOf(sessions.list.query())).toBe('it succeeded');
    const get = (sessionId: string) => sessions.get.query({ sessionId });
    const send = (sessionId: string, text: string, messageId = newId()) =>
      sessions.send.mutate({ sessionId, messageId, text });
    const start = (sessionId: string, provider: string) =>
      sessions.start.mutate({ sessionId, provider, cwd: join(machine.workDir, sessionId) });
    const lastMessage = async (sessionId: string) => (await get(sessionId)).messages.at(-1);
    const received = (sessionId: string) =>
      machine.lines(`${sessionId}/received.jsonl`).map((line) => JSON.parse(line));
    await machine.startDaemon();
    await answers();

    const types = {
      ended: 'shell',
      asker: 'fake-agent',
      talker: 'fake-acp-agent',
      spender: 'fake-acp-agent',
    };
    for (const id of [...Object.keys(types), 'refused']) mkdirSync(join(machine.workDir, id));
    for (const [id, type] of Object.entries(types)) await start(id, type);
    for (const id of Object.keys(types)) await expect.poll(() => get(id)).toMatchObject({ status: 'idle' });
    await sessions.stop.mutate({ sessionId: 'ended' });
    const pids = await Promise.all(['asker', 'talker', 'spender'].map(async (id) => (await get(id)).pid));

    // Each is in the middle of a turn when the disk fills. The two that are suspended answer only after that.
    for (const pid of pids.slice(1)) process.kill(pid, 'SIGSTOP');
    try {
      await send('talker', 'count 3000');
      await send('spender', 'usage input=7 output=5');
      await send('asker', 'ask make');
      for (const id of ['talker', 'spender']) {
        await expect.poll(() => lastMessage(id)).toMatchObject({ state: 'delivered' });
      }
      await expect.poll(() => get('asker')).toMatchObject({ status: 'approval' });
      for (const id of ['asker', 'talker']) await send(id, 'queued before');
      disk.fill();
    } finally {
      for (const pid of pids.slice(1)) process.kill(pid, 'SIGCONT');
    }
    const { dialog } = await get('asker');
    const optionId = dialog.options[0].id;
    await sessions.answer.mutate({ sessionId: 'asker', dialogId: dialog.id, optionId, answerId: newId() });
    await expect
      .poll(() => sessions.screen.query({ sessionId: 'asker' }))
      .toMatchObject({ text: expect.stringMatching(/Ran make/) });
    for (const id of ['asker', 'talker']) {
      await expect
        .poll(() => lastMessage(id))
        .toMatchObject({ state: 'queued', note: expect.stringMatching(/disk is full/) });
    }

    disk.fill();
    const before = machine.records();
    const upload = { sessionId: 'asker', uploadId: 'u1' };
    await uploads.start.mutate({ ...upload, name: 'notes.md', size: 3 });
    const writes = {
      message: () => send('asker', 'sent again', 'again'),
      chatMessage: () => send('spender', 'never'),
      config: () => providers.setEnabled.mutate({ type: 'shell', enabled: false }),
      launch: () => start('refused', 'shell'),
      rename: () => sessions.rename.mutate({ sessionId: 'ended', title: 'New' }),
      archive: () => sessions.archive.mutate({ sessionId: 'ended' }),
      upload: () => uploads.append.mutate({ ...upload, offset: 0, base64: 'YWJj' }),
      override: () => providers.override.mutate({ type: 'shell' }),
      recording: () => recordings.setRecording.mutate({ sessionId: 'asker', recording: true }),
    };
    for (const [what, write] of Object.entries(writes)) expect(await codeOf(write()), what).toBe('DISK_FULL');
    expect((await machine.cli(['provider', 'init', 'tool'])).stderr).toContain('DISK_FULL');
    await machine.daemon.kill('SIGKILL');
    await machine.startDaemon();
    await answers();
    expect(machine.records()).toEqual(before);
    expect(pids.filter(isAlive)).toEqual(pids);

    // Room for a message's text, but not for the record that lists it.
    disk.free();
    disk.fill({ leaving: PAGE });
    const outcome = await codeOf(send('spender', 'half stored'));

    disk.free();
    await send('asker', 'sent again', 'again');
    await send('spender', 'afterwards');
    await expect.poll(() => received('asker')).toEqual(['ask make', 'queued before', 'sent again']);
    await expect.poll(() => received('talker')).toEqual(['count 3000', 'queued before']);
    await expect.poll(() => received('spender').at(-1)).toBe('afterwards');
    expect(received('spender').includes('half stored')).toBe(outcome === 'it succeeded');
    const counted = Array.from({ length: 3000 }, (_, index) => `${index + 1} `).join('');
    await expect
      .poll(async () => JSON.stringify(await chat.page.query({ sessionId: 'talker' })))
      .toContain(`"${counted}"`);
    await expect
      .poll(async () => (await usage.get.query({ sessionId: 'spender' })).totals)
      .toMatchObject({ inputTokens: 7, outputTokens: 5 });
    await expect
      .poll(async () => JSON.stringify(await drover.relay.inbox.history.query({})))
      .toContain(dialog.id);
    expect(await machine.cli(['provider', 'init', 'tool'])).toMatchObject({ code: 0 });
  } finally {
    drover.close();
    disk.free();
    await machine.dispose();
    await disk.unmount();
  }
});

test('a full disk refuses a source, a worktree, a commit and an upgrade clearly, and leaves no half of one', async ({
  relay,
  folder,
}) => {
  const machine = new CrampedMachine('crowded', join(folder, 'crowded'));
  const { disk } = machine;
  const noise = () => randomBytes(MiB / 2).toString('hex');
  const team = new TestRepository(join(folder, 'team')).provider('tool');
  const first = team.commit();
  const project = new TestRepository(join(machine.home, 'project')).write('large', noise());
  // The index then needs more room than the daemon can free by chance.
  for (let number = 0; number < 400; number++) project.write(`${number}`.padEnd(200, '_'), '');
  project.commit();
  writeFileSync(join(machine.dir, '.gitconfig'), '[user]\nname = Owner\nemail = owner@example.com\n');
  writeFileSync(join(machine.home, 'config.json'), '{"machineProviders": {"shell": {"enabled": true}}}');
  const git = async (...args: string[]) =>
    (await disk.run('git', ['-C', project.dir, ...args], { env: machine.env })).stdout;
  await disk.mount();
  const drover = await connect(relay);
  try {
    await machine.enrol(relay.url, await sharedToken(relay));
    const oldAgent = join((await installOldAgent(machine)).root, 'bin/drover.js');
    // Room to download it, and not to unpack it.
    disk.fill({ leaving: statSync(inRepo('relay/dist/drover-agent.tgz')).size + MiB / 4 });
    expect((await disk.run(oldAgent, ['upgrade'], { env: machine.env })).stderr).toContain('DISK_FULL');
    expect(readdirSync(disk.pathOf('agent'))).toEqual([]);
    disk.free();

    await machine.json('source', 'add', team.url, '--yes');
    team.write('large', noise()).commit();
    // Git runs out as it makes its repository, and then as it fetches.
    for (const leaving of [PAGE, MiB / 4]) {
      disk.fill({ leaving });
      expect((await machine.cli(['source', 'update', '--yes'])).stderr).toContain('DISK_FULL');
      disk.free();
    }

    const { sessions, sources, worktrees, changes } = drover.machine(machine.id);
    await machine.startDaemon();
    await expect
      .poll(() => sources.list.query().catch(reasonCode))
      .toMatchObject({ sources: [{ commit: expect.stringMatching(`^${first}`), providers: ['tool'] }] });
    const launch = { sessionId: 'work', provider: 'shell', cwd: project.dir };
    disk.fill({ leaving: MiB / 2 });
    expect(await codeOf(sessions.start.mutate({ ...launch, worktree: {} }))).toBe('DISK_FULL');
    expect([await worktrees.list.query(), await git('branch')]).toEqual([[], '* main\n']);
    disk.free();

    await sessions.start.mutate(launch);
    writeFileSync(disk.pathOf('project/large'), noise());
    const commit = () =>
      changes.commit.mutate({ sessionId: 'work', commitId: newId(), message: 'Save', paths: ['large'] });
    disk.fill();
    expect(await codeOf(commit())).toBe('DISK_FULL');
    disk.free();
    expect(await git('status', '--short')).toBe(' M large\n');
    const filling = `#!/bin/sh\nhead -c ${16 * MiB} /dev/zero > ../zeros\n`;
    writeFileSync(disk.pathOf('project/.git/hooks/post-commit'), filling, { mode: 0o755 });
    await expect(commit()).rejects.toThrow('It was committed, but the disk is full');
    rmSync(disk.pathOf('zeros'));
    await git('reset');
    expect([await git('status', '--short'), await git('log', '-1', '--format=%s')]).toEqual(['', 'Save\n']);
  } finally {
    drover.close();
    disk.free();
    await machine.dispose();
    await disk.unmount();
  }
});

test("a relay's full disk refuses changes clearly, while people still reach their sessions", async ({
  folder,
  addMachine,
}) => {
  const disk = new SmallDisk(join(folder, 'relay'), 96 * MiB);
  const options = { env: { PATH: process.env.PATH, DROVER_HOME: disk.dir } };
  const loggingToDisk = ['-c', 'exec "$@" 2>>"$DROVER_HOME/log"', 'sh', process.execPath, ...QUICK_START];
  const serve = (port: string) =>
    disk.start('sh', [...loggingToDisk, DROVER_RELAY, 'serve', '--port', port], options);
  await disk.mount();
  const port = `${await freePort()}`;
  let relay = serve(port);
  const machine = await addMachine({ ready: false });
  try {
    const [, url] = await relay.printed(/listening on (\S+)/);
    const adding = ['user', 'add', OWNER.email, '--password-stdin', '--json'];
    const { apiKey } = parsed(await disk.run(DROVER_RELAY, adding, { ...options, input: OWNER.password }));
    const unused = parsed(await disk.run(DROVER_RELAY, ['key', 'add', OWNER.email, '--json'], options));
    await machine.enrol(url, await sharedToken({ url, apiKey }));
    await machine.json('provider', 'enable', 'shell');
    await machine.startDaemon();
    await machine.daemon.printed(/Connected to/);

    writeFileSync(disk.pathOf('backup'), 'an earlier backup');
    disk.fill();
    const { id: sessionId } = await machine.startSession('shell');
    let drover = await connect({ url, apiKey: unused.apiKey });
    const rename = (name: string) => drover.relay.machines.rename.mutate({ machineId: machine.id, name });
    await expect(rename('new')).rejects.toThrow("The relay's disk is full");
    expect(await codeOf(rename('new'))).toBe('DISK_FULL');
    const { sessions } = drover.machine(machine.id);
    await sessions.send.mutate({ sessionId, messageId: 'm1', text: 'echo $((6 * 7))' });
    await expect
      .poll(() => sessions.screen.query({ sessionId }))
      .toMatchObject({ text: expect.stringMatching(/^42$/m) });
    const signIn = await fetch(`${url}/api/auth/sign-in/email`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(OWNER),
    });
    expect(await signIn.json()).toMatchObject({ code: 'DISK_FULL' });
    const backUpTo = (dir: string) => disk.run(DROVER_RELAY, ['backup', join(dir, 'backup')], options);
    expect((await backUpTo(disk.dir)).stderr).toMatch(/The disk is full.*Nothing was changed.*DISK_FULL/);
    expect(readFileSync(disk.pathOf('backup'), 'utf8')).toBe('an earlier backup');
    expect(await backUpTo(folder), 'a backup to another disk').toMatchObject({ code: 0 });

    disk.free();
    await rename('kept');
    const audited = async () => JSON.stringify(await drover.relay.audit.list.query({}));
    for (const action of ['sessions.start', 'sessions.send']) await expect.poll(audited).toContain(action);
    expect(machine.daemon.output.match(/Connected to/g)).toHaveLength(1);

    disk.fill();
    await relay.kill('SIGKILL');
    expect((await disk.run(DROVER_RELAY, ['serve', '--port', '0'], options)).stderr).toContain('DISK_FULL');
    disk.free();
    relay = serve(port);
    await relay.printed(/listening on/);
    drover = await connect({ url, apiKey });
    expect(await drover.relay.machines.list.query()).toMatchObject([{ name: 'kept' }]);
    drover.close();
  } finally {
    await relay.kill('SIGKILL');
    await disk.unmount();
  }
});
