import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { socketPath } from '../operator/socket';
import { CACHE_DIR, newDataFolder } from '../testing/data-folder';
import { connectMachine, enrolMachine, event, summary } from '../testing/fake-machine';
import { connectPerson, post, replayFleet } from '../testing/sockets';

// These run the real bundle, in order, on one data folder whose path is too long for a socket.
let dist;
let data;
let socketDir;
beforeAll(async () => {
  data = await newDataFolder(`drover-relay-${'long-'.repeat(20)}`);
  dist = mkdtempSync(join(CACHE_DIR, 'dist-'));
  mkdirSync(join(dist, 'web'));
  writeFileSync(join(dist, 'web/index.html'), 'dashboard');
  execFileSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, '../../build.ts'), dist]);
  socketDir = dirname(socketPath({ dataDir: data }));
});
afterAll(() => {
  for (const dir of [dist, data, socketDir]) rmSync(dir, { recursive: true });
});

function start(args, stdin = '', env = process.env) {
  const child = spawn(process.execPath, [join(dist, 'drover-relay.js'), ...args, '--data', data], { env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  child.stdin.end(stdin);
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill('SIGKILL'));
  return { output, ended, kill };
}

const run = (args, stdin) => start(args, stdin).ended;

async function json(args, stdin) {
  const { status, stdout, stderr } = await run([...args, '--json'], stdin);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

async function serve() {
  const relay = start(['serve', '--port', '0']);
  const listening = () =>
    /^Drover relay listening on (http:\/\/127\.0\.0\.1:\d+)\n/.exec(relay.output.stdout);
  return { ...relay, url: (await vi.waitUntil(listening, { timeout: 50_000 }))[1] };
}

const withKey = ({ apiKey }) => ({ authorization: `Bearer ${apiKey}` });

test('commands work with and without a relay, and what was acknowledged survives kill -9', async () => {
  const [own, shared] = await Promise.all([json(['token', 'add', '--private']), json(['token', 'add'])]);

  const first = await serve();
  expect(first.output.stdout).toMatch(new RegExp(`${first.url}/setup#\\w+\\n$`));
  expect(await (await fetch(first.url)).text()).toBe('dashboard');
  expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
  const enrolled = await enrolMachine(first.url, own.token, { name: 'own' });
  await enrolMachine(first.url, shared.token, { name: 'shared' });
  const machine = await connectMachine(enrolled, { sessions: [summary('s1')] });

  const owner = await json(
    ['user', 'add', ' Owner@Example.com', '--password-stdin'],
    '\ufeff pass word \r\n',
  );
  const viewer = await json(
    ['user', 'add', 'viewer@example.com', '--role', 'Viewer', '--name', 'Viewer', '--password-stdin'],
    'password',
  );
  expect([owner.role, viewer.role]).toEqual(['owner', 'viewer']);
  const { cookie } = await post(`${first.url}/api/auth/sign-in/email`, {
    email: 'owner@example.com',
    password: ' pass word ',
  });
  const names = async (headers) =>
    (await (await connectPerson(first.url, headers)).query('machines.list')).map(({ name }) => name);
  expect([await names(withKey(owner)), await names(withKey(viewer))]).toEqual([
    ['own', 'shared'],
    ['shared'],
  ]);

  // Revoking a machine returns once the store has caught up, with every machine's sessions.
  const person = await connectPerson(first.url, { cookie });
  const { token } = await person.mutate('enrolment.create', { visibility: 'shared' });
  await person.mutate('machines.revoke', { machineId: (await enrolMachine(first.url, token)).machineId });
  machine.send({ type: 'events', epoch: 'e', events: [event(1), event(2)] });
  await expect.poll(() => machine.acknowledged, { interval: 1 }).toHaveLength(1);
  const { stderr: log } = await first.kill('SIGKILL');
  expect(log).toContain('A machine is online');
  expect(log).not.toMatch(/dr[semk]_|pass word/);

  const second = await serve();
  expect(second.output.stdout).not.toContain('/setup');
  const fleet = (await connectPerson(second.url, { cookie })).subscribe('fleet.watch');
  await expect
    .poll(() => replayFleet(fleet.values)[machine.id])
    .toMatchObject({ online: false, lastSeenAt: expect.any(Number), sessions: { s1: summary('s1') } });
  await expect(enrolMachine(second.url, own.token)).rejects.toMatchObject({ code: 'TOKEN_USED' });
  const returned = await connectMachine({ ...enrolled, relayUrl: second.url });
  expect(returned.stored).toEqual({ epoch: 'e', seq: 2 });

  expect((await second.kill('SIGTERM')).status).toBe(0);
  expect(await returned.closed).toBe(1000);
}, 180_000);

test('failures exit non-zero and say what to do', async () => {
  const relay = await serve();
  const addUser = ['user', 'add', 'new@example.com', '--password-stdin'];
  const failures = [
    [['serve', '--port', '0'], '', 'locked by a relay that is already running'],
    [['user', 'add', 'OWNER@example.com', '--password-stdin'], 'password', 'already has an account'],
    [addUser, 'short\n', 'at least 8 characters'],
    [addUser, 'password\n\n', 'one line'],
    [addUser, Buffer.from('pässword', 'latin1'), 'UTF-8'],
    [[...addUser, '--role', 'boss'], 'password', 'viewer, member, admin, owner'],
    [['key', 'add', 'new@example.com'], '', 'has no account'],
  ];
  for (const [args, stdin, message] of failures) {
    expect(await run(args, stdin)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }

  const backup = join(data, 'nightly backup');
  expect(await json(['backup', backup])).toMatchObject({ file: backup, bytes: statSync(backup).size });
  expect((await run(['restore', backup, '--replace'])).stderr).toContain('Stop it first');

  const [reset, teams] = await Promise.all([
    json(
      ['user', 'reset-password', 'Owner@example.com', '--password-stdin', '--revoke-keys'],
      'new password\n',
    ),
    run(['team', 'list']),
  ]);
  expect(reset).toEqual({ email: 'owner@example.com', signInsEnded: 1, keysRevoked: 1 });
  expect(teams.stdout).toMatch(/^ID +MEMBERS +MACHINES +NAME\n\w+ +2 +2 +My team\n$/);

  const apiKey = (await run(['key', 'add', 'Viewer@example.com'])).stdout.trim();
  expect(await (await connectPerson(relay.url, withKey({ apiKey }))).query('account.get')).toMatchObject({
    user: { name: 'Viewer' },
    role: 'viewer',
  });
  const modes = [socketDir, join(data, 'secret.json')].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
  expect(JSON.parse(readFileSync(join(data, 'secret.json'))).version).toBe(1);
  expect((await relay.kill('SIGINT')).status).toBe(0);

  expect((await json(['backup', backup])).rows).toBeGreaterThan(0);
  expect(await run(addUser, 'short')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('password: Use at least 8'),
  });
  const occupier = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void occupier.close());
  await once(occupier, 'listening');
  expect(await run(['serve', '--port', `${occupier.address().port}`])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already in use.*--port/),
  });
}, 180_000);

test('a relay that is still starting stops when it is told to', async () => {
  const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
  onTestFinished(() => void silent.close());
  await once(silent, 'listening');
  const DATABASE_URL = `postgresql://drover@127.0.0.1:${silent.address().port}/drover`;
  const relay = start(['serve', '--port', '0'], '', { DATABASE_URL });
  await once(silent, 'connection');
  expect(await relay.kill('SIGTERM')).toMatchObject({ status: 0, stdout: '' });
});
