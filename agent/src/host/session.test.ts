import { expect, test } from 'vitest';
import { homeAt } from '../home';
import { silentLog } from '../log';
import { Host } from './host';
import { listProcesses } from './process/process-table';
import { FAKE_SPEC, script, startSession } from './testing/sessions';

const stillRunning = async (pids) =>
  (await listProcesses()).map(({ pid }) => pid).filter((pid) => pids.includes(pid));

test('stopping ends every process that the session started, however it hid', async () => {
  const note = `sh -c 'trap "" HUP TERM; echo $$ >>pids; exec sleep 600'`;
  const { session, lines } = await startSession(
    script(`${note} & (setsid ${note} &); (env -i ${note} &); env -i setsid ${note} & echo $$ >>pids; wait`),
  );
  await expect.poll(() => lines('pids').length).toBe(5);
  const pids = lines('pids').map(Number);
  expect(await stillRunning(pids)).toHaveLength(5);
  await session.stop('Stopped by Member.');
  expect(await stillRunning(pids)).toEqual([]);
  expect(session.detail).toMatchObject({ status: 'exited', statusNote: 'Stopped by Member.' });
});

test('stopping one session leaves another with the same id alone', async () => {
  const [stopped, other] = [await startSession(), await startSession()];
  await stopped.session.stop('Stopped.');
  await other.send('m', 'hello');
  await other.settles('m', 'delivered');
});

test('the last output before an exit is kept, with the code and the history', async () => {
  const { session, folder } = await startSession(script('seq 1 60000; exit 3'));
  await session.ended;
  expect((await folder.readRecord()).session).toMatchObject({
    status: 'exited',
    exitCode: 3,
    lastLine: '60000',
  });
  const { text, repaint } = await folder.readScreen();
  expect(text).toMatch(/59999\n60000$/);
  expect(repaint).toContain('\r\n56000\r\n');
});

test('characters and escape sequences that are written a byte at a time reach the screen whole', async () => {
  const text = '\x1b[31m漢😀—e\u0301\x1b[m end';
  const writes = [...Buffer.from(text)].map((byte) => `printf '\\${byte.toString(8)}'; sleep 0.01`);
  const { screen } = await startSession(script(`${writes.join('; ')}; cat`));
  await expect.poll(screen).toBe('漢😀—e\u0301 end');
});

test('starting the same id again gives the same process', async () => {
  const { host, plan, session } = await startSession();
  expect((await host.start(plan)).pid).toBe(session.detail.pid);
});

test('a launch that reaches two hosts runs in one', async () => {
  const { plan, dir } = await startSession();
  const late = new Host({ id: 'late', home: homeAt(dir), log: silentLog, onIdle() {} });
  await expect(late.start(plan)).rejects.toMatchObject({ code: 'HOST_UNAVAILABLE' });
  expect(late.find(plan.sessionId)).toBeUndefined();
});

test('cancelling interrupts the turn and keeps the session', async () => {
  const { session, reaches, send, screen } = await startSession({ prompt: 'work 600000' });
  await reaches('generating');
  await session.cancel();
  await reaches('idle');
  expect(screen()).toContain('Interrupted.');
  expect(session.detail.interrupted).toBe(true);
  await send('next', 'work 600000');
  await reaches('generating');
  expect(session.detail.interrupted).toBeUndefined();
});

test('without interrupt_keys, cancelling presses the stop control, in the states that show it', async () => {
  const control_bar = [{ ...FAKE_SPEC.control_bar[0], id: 'stop' }];
  const { session, reaches, send, screen } = await startSession({
    spec: { ...FAKE_SPEC, interrupt_keys: undefined, control_bar },
  });
  await reaches('idle');
  await expect(session.cancel()).rejects.toMatchObject({ code: 'NOT_SUPPORTED' });
  await send('a', 'work 600000');
  await reaches('generating');
  expect(session.detail.canCancel).toBe(true);
  await session.cancel();
  await reaches('idle');
  expect(screen()).toContain('Interrupted.');
});

test('a new spec applies to a running session', async () => {
  const { session, reaches } = await startSession({
    spec: {
      ...FAKE_SPEC,
      transitions: [FAKE_SPEC.transitions[0]].map((each) => ({ ...each, when: { title: 'never' } })),
    },
  });
  await expect.poll(() => session.detail.lastLine).toBe('Fake agent');
  expect(session.detail.status).toBe('starting');
  session.updateProvider({ spec: FAKE_SPEC, autoApproveMode: null });
  await reaches('idle');
});
