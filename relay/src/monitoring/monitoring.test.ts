import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../log';
import { startReceiver } from '../notifications/testing/receiver';
import { summary } from '../testing/fake-machine';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { newToken } from '../tokens';

const TOKEN = 'a-token-for-prometheus';
const relay = useRelay({ metricsToken: TOKEN, allowPrivateDestinations: true, notifyDelayMs: 0 });

const failed = (id) => ({
  type: 'session',
  session: summary(id, { status: 'exited', exitCode: 1, statusSince: Date.now() }),
});

test('metrics need their own token, and name nobody', async () => {
  const owner = await relay.newPerson('owner');
  const sessions = [summary('s1'), summary('s2'), summary('s3', { status: 'generating' })];
  const machine = await relay.newMachine(owner, { sessions });
  await relay.enrol(owner);
  await owner.query('machines.list');
  await outcome(owner.mutate('machines.revoke', { machineId: 'none' }));
  await outcome(owner.query('made.up'));
  await fetch(`${relay.url}/api/made-up`);
  const scrape = (headers) => fetch(`${relay.url}/metrics`, { headers });

  for (const headers of [{}, owner.headers, { authorization: `Bearer ${TOKEN}x` }]) {
    expect((await scrape(headers)).status).toBe(401);
  }
  const text = await (await scrape({ authorization: `Bearer ${TOKEN}` })).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'drover_database_up 1',
      'drover_machines_enrolled 2',
      'drover_machines_connected 1',
      'drover_people_sockets 1',
      'drover_sessions{status="idle"} 2',
      'drover_sessions{status="lost"} 0',
      'drover_calls_total{procedure="machines.list",outcome="ok"} 1',
      'drover_calls_total{procedure="machines.revoke",outcome="refused"} 1',
      'drover_http_requests_total{route="/metrics",status="401"} 3',
      'drover_http_requests_total{route="other",status="404"} 1',
    ]),
  );
  expect(text).not.toMatch(new RegExp(`made.up|${machine.id}|${owner.id}|${owner.teamId}`));
});

test('a log line holds no token, no password from an address, and no row that the database refused', async () => {
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(line) });
  const { token } = newToken('apiKey');
  const key = { id: 7, publicKey: 'public', privateKey: 'hunter2' };
  await relay.db.$executeRaw`ALTER TABLE push_key ADD CONSTRAINT fails CHECK (id <> 7)`;
  for (const data of [key, { ...key, id: 'seven' }]) {
    await relay.db.pushKey
      .create({ data })
      .catch((cause) => log.error({ err: new Error('Failed', { cause }) }));
  }
  log.warn({ header: `Bearer ${token}` }, 'Cannot reach postgresql://drover:hunter2@db/drover');

  expect(lines.join()).not.toMatch(new RegExp(`hunter2|${token}`));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'error', err: { cause: { message: expect.stringContaining('"fails"') } } },
    { level: 'error', err: { cause: { message: expect.stringContaining('Expected Int') } } },
    { level: 'warn', header: 'Bearer drk_…', msg: 'Cannot reach postgresql://…@db/drover' },
  ]);
});

test('a stop turns unready, finishes calls and notifications, and only then closes sockets', async () => {
  const owner = await relay.newPerson('owner', await relay.newTeam());
  const machine = await relay.newMachine(owner);
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  await owner.mutate('notifications.addWebhook', { format: 'json', address: receiver.url });
  const held = [];
  const hold = () => new Promise((resolve) => held.push(resolve));
  [machine.answer, receiver.beforeAnswer] = [hold, hold];
  machine.send(failed('first'), failed('second'));
  const call = owner.forward(machine.id, 'sessions.stop', { sessionId: 's1' });
  await expect.poll(() => held).toHaveLength(2);
  await expect.poll(() => relay.db.notificationClaim.count()).toBe(2);

  const ready = async () => (await fetch(`${relay.url}/readyz`)).status;
  expect(await ready()).toBe(200);
  relay.health.stopping = true;
  expect(await ready()).toBe(503);

  relay.config.stopGraceMs = 600_000;
  const stopped = relay.stop();
  await expect.poll(() => outcome(owner.query('machines.list'))).toBe('CONNECTION_LOST');
  await expect(ready()).rejects.toThrow('fetch failed');
  receiver.beforeAnswer = undefined;
  for (const release of held) release('done');
  expect(await call).toBe('done');
  await stopped;
  expect(receiver.requests).toHaveLength(2);
  expect(await Promise.all([owner.closed, machine.closed])).toEqual([1000, 1000]);

  relay.config.stopGraceMs = 0;
  await relay.start();
  expect(await relay.audited({ action: 'sessions.stop' })).toMatchObject([{ outcome: 'ok' }]);
  relay.activity.begin();
  await relay.stop();
  await relay.start();
});
