import xterm from '@xterm/headless';
import { spawn } from 'node-pty';
import { expect, test } from '../support/fixtures';
import { DROVER, isAlive, parsed, run } from '../support/programs';
import { asPerson } from '../support/sockets';

const remotely = (relay, machine, apiKey?) => (args: string[], input?) =>
  run(DROVER, [...args, '--machine', machine.name, '--json'], { env: relay.cliEnv(apiKey), input });

test('a session on another machine is driven from start to finish with --machine', async ({
  relay,
  machine,
}) => {
  const cli = remotely(relay, machine);
  const json = async (...args) => parsed(await cli(args));
  expect(parsed(await run(DROVER, ['machine', 'list', '--json'], { env: relay.cliEnv() }))).toContainEqual(
    expect.objectContaining({ name: machine.name, online: true }),
  );
  await json('provider', 'disable', 'fake-agent');
  expect((await cli(['session', 'start', 'fake-agent'])).stderr).toContain('PROVIDER_DISABLED');
  await json('provider', 'enable', 'fake-agent');

  const { id, pid } = await json(
    'session',
    'start',
    'fake-agent',
    '--cwd',
    '~/project',
    '--prompt',
    'ask make',
  );
  const { dialog, owner } = await json('session', 'wait', id, '--status', 'approval');
  expect(owner.name).toBe('Owner');
  expect(await cli(['session', 'send', id, 'too soon', '--timeout', '1'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Waiting for the dialog'),
  });
  await json('session', 'send', id, 'second\nthoughts', '--no-wait', '--id', 'waits');
  const shown = await run(DROVER, ['session', 'show', id, '--machine', machine.name], {
    env: relay.cliEnv(),
  });
  expect(shown.stdout).toContain('waits "second\\nthoughts" is queued. Waiting for the dialog');
  await json('session', 'withdraw', id, 'waits');
  expect((await cli(['session', 'send', id, '-'], Buffer.from('café', 'latin1'))).stderr).toContain(
    'not UTF-8',
  );
  await json('session', 'answer', id, dialog.options[0].id, '--dialog', dialog.id);
  expect((await cli(['session', 'answer', id, '2', '--dialog', dialog.id])).stderr).toContain('DIALOG_STALE');
  expect(parsed(await cli(['session', 'send', id, '-'], '\uFEFFone\r\ntwo 😀\r\n')).state).toBe('delivered');
  for (let attempt = 0; attempt < 2; attempt++)
    await json('session', 'send', id, 'work 600000', '--id', 'mine');
  await json('session', 'wait', id, '--status', 'generating');
  await json('session', 'cancel', id);
  await json('session', 'wait', id, '--status', 'idle');
  expect((await json('session', 'screen', id)).text).toContain('Interrupted.');
  expect(machine.received()).toEqual(['ask make', 'one\ntwo 😀', 'work 600000']);

  await json('session', 'rename', id, 'Renamed');
  await json('session', 'stop', id);
  expect(isAlive(pid)).toBe(false);
  expect(await json('session', 'list')).toMatchObject([{ id, title: 'Renamed', status: 'exited' }]);
  expect((await cli(['session', 'wait', id, '--status', 'idle'])).stderr).toContain('SESSION_ENDED');
  await json('session', 'remove', id);
  expect(await json('session', 'list')).toEqual([]);
});

test('waiting for idle outlasts a first prompt that is still to be typed', async ({ machine }) => {
  const { id } = await machine.json('session', 'start', 'fake-agent', '--prompt', 'work 600000');
  expect((await machine.waitFor(id, 'idle,generating')).status).toBe('generating');
});

test('a viewer can look but not act', async ({ relay, machine }) => {
  const { id } = await machine.startSession();
  const apiKey = await relay.addUser(
    { name: 'Viewer', email: 'cli-viewer@example.com', password: 'only looking' },
    'viewer',
  );
  const cli = remotely(relay, machine, apiKey);
  expect(parsed(await cli(['session', 'screen', id])).text).toContain('agent>');
  for (const args of [
    ['session', 'send', id, 'hello'],
    ['session', 'stop', id],
    ['provider', 'disable', 'shell'],
  ]) {
    expect(await cli(args)).toMatchObject({ code: 1, stderr: expect.stringContaining('FORBIDDEN') });
  }
});

test('the daemon works with no relay, runs once, and keeps sessions over a restart', async ({
  addMachine,
}) => {
  const machine = await addMachine({ name: `a-home-too-long-for-a-socket-${'x'.repeat(80)}`, ready: false });
  expect(await machine.cli(['daemon', 'status'])).toMatchObject({ code: 1 });
  expect((await machine.cli(['session', 'list'])).stderr).toContain('drover daemon start');
  const misused = await machine.cli(['session', 'wait', 'x', '--status', 'nope', '--json']);
  expect([misused.code, JSON.parse(misused.stdout).error.code]).toEqual([1, 'INVALID_INPUT']);
  expect(await machine.cli(['session', '--help'])).toMatchObject({ code: 0 });
  const starts = await Promise.all([machine.json('daemon', 'start'), machine.json('daemon', 'start')]);
  expect(starts).toMatchObject([{ connected: false }, { pid: starts[0].pid }]);
  expect((await machine.cli(['daemon', 'run'])).stderr).toContain('DAEMON_ALREADY_RUNNING');

  await machine.json('provider', 'enable', 'shell');
  const { id, pid, cwd } = await machine.startSession('shell');
  expect(cwd).toBe(machine.workDir);
  expect((await machine.json('daemon', 'restart')).pid).not.toBe(starts[0].pid);
  expect(await machine.json('session', 'show', id)).toMatchObject({ status: 'idle', pid });
  expect((await machine.cli(['daemon', 'logs'])).stdout).toContain(
    `Audit: sessions.start {"sessionId":"${id}"`,
  );
  await machine.json('daemon', 'stop', '--sessions');
  expect(isAlive(pid)).toBe(false);
});

for (const place of ['locally', 'through the relay']) {
  test(`session attach works ${place}, outlives the daemon and detaches`, async ({ relay, machine }) => {
    const { id, pid } = await machine.startSession();
    await machine.json('session', 'send', id, 'count 200 0');
    const size = { cols: 100, rows: 30 };
    const [flags, env] =
      place === 'locally' ? [[], machine.env] : [['--machine', machine.name], relay.cliEnv()];
    const pty = spawn(DROVER, ['session', 'attach', id, ...flags], { ...size, env });
    const exited = new Promise((resolve) => pty.onExit(resolve));
    const terminal = new xterm.Terminal({ ...size, allowProposedApi: true });
    let title = '';
    terminal.onTitleChange((next) => {
      title = next;
    });
    pty.onData((data) => terminal.write(data));
    const text = () => {
      const buffer = terminal.buffer.active;
      return Array.from({ length: buffer.length }, (_, y) => buffer.getLine(y).translateToString(true)).join(
        '\n',
      );
    };

    await expect.poll(() => text().match(/^#\d+$/gm)?.length).toBe(200);
    expect((await machine.json('session', 'show', id)).size).toEqual(size);
    await machine.daemon.kill('SIGKILL');
    await expect.poll(() => title).toBe('Reconnecting…');
    await machine.startDaemon();
    await expect.poll(() => title).toContain(id);
    pty.write('héllo\r');
    await expect.poll(text).toContain('Received 5 characters.');
    pty.write('\x1d');
    expect(await exited).toMatchObject({ exitCode: 0 });
    await expect.poll(() => terminal.modes.bracketedPasteMode).toBe(false);
    expect(isAlive(pid)).toBe(true);
  });
}

test('of a resume and a removal that cross, one wins and nothing is left half done', async ({
  relay,
  machine,
}) => {
  const socket = await asPerson(relay);
  const replies = new Map();
  socket.on('message', (data) => {
    const { id, error } = JSON.parse(data);
    replies.set(id, error?.data.reasonCode ?? 'ok');
  });
  const { id: sessionId } = await machine.startSession();
  await machine.json('session', 'stop', sessionId);
  const call = (id, path, input) => ({
    id,
    method: 'mutation',
    params: { path: 'machine.forward', input: { machineId: machine.id, type: 'mutation', path, input } },
  });
  socket.send(
    JSON.stringify([
      call(1, 'sessions.resume', { sessionId, resumeId: 'r1' }),
      call(2, 'sessions.remove', { sessionId }),
    ]),
  );
  await expect.poll(() => [replies.get(1), replies.get(2)]).toEqual(['ok', 'SESSION_RUNNING']);
  await machine.waitFor(sessionId, 'idle');
  socket.close();
});
