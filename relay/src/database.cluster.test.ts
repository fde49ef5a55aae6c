import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { psql, TestPostgres } from '../../scripts/testing/servers';
import { readConfig } from './config';
import { createLog } from './log';
import { operate } from './operator/operate';
import { startRelay } from './relay';
import { connectMachine, enrolMachine, event, summary } from './testing/fake-machine';
import { connectPerson, outcome, post } from './testing/sockets';

const OWNER = { email: 'owner@example.com', password: 'correct horse' };

const folder = mkdtempSync(join(tmpdir(), 'drover-relay-'));
const logged = [];
let postgres;
beforeAll(async () => {
  postgres = await TestPostgres.start();
});
afterAll(async () => {
  await postgres.dispose();
  rmSync(folder, { recursive: true });
});

const configFor = (DATABASE_URL, name) =>
  readConfig({ port: '0', data: join(folder, name) }, { DATABASE_URL });

async function start(config) {
  const relay = await startRelay(
    config,
    createLog('info', { write: (line) => logged.push(JSON.parse(line)) }),
  );
  onTestFinished(relay.close);
  return relay;
}

test('relays that start at once share one schema, team and cookie key, and ride out a restart', async () => {
  const url = `${await postgres.newDatabase()}?options=-c%20work_mem%3D5MB`;
  await psql(
    url,
    `CREATE SCHEMA drover;
     ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_isolation = 'repeatable read'`,
  );
  const relays = await Promise.all(['a', 'b', 'c'].map((name) => start(configFor(url, name))));
  relays.push(await start(configFor(url, 'a')));
  expect(new Set(relays.map(({ services }) => services.firstTeamId)).size).toBe(1);

  await operate(configFor(url, 'no relay'), (relay) => relay.addUser.mutate({ ...OWNER, role: 'owner' }));
  const { cookie } = await post(`${relays[0].url}/api/auth/sign-in/email`, OWNER);
  const person = await connectPerson(relays[1].url, { cookie });

  // Each checks that the name is free, and then takes it.
  const adding = ['a', 'b', 'c', 'a', 'b', 'c'].map((name) =>
    outcome(operate(configFor(url, name), (relay) => relay.addTeam.mutate({ name: 'Platform' }))),
  );
  expect((await Promise.all(adding)).sort()).toEqual([...Array(5).fill('NAME_TAKEN'), 'ok']);

  const relay = relays[1];
  const { token } = await person.mutate('enrolment.create', { visibility: 'shared' });
  const enrolled = await enrolMachine(relay.url, token);
  const machine = await connectMachine(enrolled);
  await expect.poll(() => person.machine(machine.id)).toMatchObject({ online: true });
  const get = async (path) => {
    const response = await fetch(relay.url + path, { headers: { cookie } });
    return [response.status, (await response.json()).code];
  };

  const { db } = relay.services;
  expect(
    await db.$queryRaw`SELECT setting FROM pg_settings
      WHERE name IN ('default_transaction_isolation', 'TimeZone', 'work_mem') ORDER BY lower(name)`,
  ).toEqual([{ setting: 'read committed' }, { setting: 'UTC' }, { setting: '5120' }]);

  // Single statements that could upset a transaction's checks wait for it.
  let waiting;
  let crowd;
  await relays[0].services.db.$transaction(async (tx) => {
    waiting = [
      outcome(person.mutate('machines.rename', { machineId: machine.id, name: 'renamed' })),
      outcome(person.mutate('presets.remove', { presetId: newId() })),
    ];
    await expect
      .poll(
        async () =>
          (await tx.$queryRaw`SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted`).length,
      )
      .toBeGreaterThanOrEqual(2);
    // More wait than it has connections, as for a replica that has frozen, and it can still read.
    crowd = Promise.allSettled(Array.from({ length: 12 }, () => db.$transaction(async () => {})));
    for (const _ of [1, 2]) expect(await person.query('presets.list')).toEqual([]);
  });
  await crowd;
  expect(await Promise.all(waiting)).toEqual(['ok', 'ok']);

  // The crash finds one transaction open and another waiting for its turn.
  const stuck = [1, 2].map(() => outcome(db.$transaction((tx) => tx.$executeRaw`SELECT pg_sleep(30)`)));
  await expect
    .poll(() => psql(url, "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))
    .toBe('1');
  await postgres.stop('crash');
  expect(await Promise.all(stuck)).toEqual(['DATABASE_UNAVAILABLE', 'DATABASE_UNAVAILABLE']);

  const refused = { status: 503, code: 'DATABASE_UNAVAILABLE' };
  expect(await outcome(person.mutate('enrolment.create', { visibility: 'shared' }))).toBe(refused.code);
  await expect(connectPerson(relay.url, { cookie })).rejects.toMatchObject(refused);
  await expect(connectMachine(enrolled)).rejects.toMatchObject(refused);
  for (const path of ['/readyz', '/api/auth/get-session', '/api/teams']) {
    expect([path, ...(await get(path))]).toEqual([path, 503, refused.code]);
  }
  // More than would lock the account, if they counted as wrong.
  for (let attempt = 0; attempt < 11; attempt++) {
    expect((await post(`${relay.url}/api/auth/sign-in/email`, OWNER)).body.code).toBe(refused.code);
  }
  expect(await get('/healthz')).toEqual([200, undefined]);
  await expect(start(configFor(url, 'd'))).rejects.toThrow(/DATABASE_URL.*ECONNREFUSED/);
  expect(await person.forward(machine.id, 'sessions.stop', { sessionId: 's1' })).toMatchObject({
    path: 'sessions.stop',
  });
  machine.send({ type: 'session', session: summary('during') });
  await expect.poll(() => logged.map(({ msg }) => msg)).toContain('Could not store the state of machines');

  await postgres.start();
  await expect.poll(() => get('/readyz')).toEqual([200, undefined]);
  expect((await post(`${relay.url}/api/auth/sign-in/email`, OWNER)).status).toBe(200);
  machine.send({ type: 'events', epoch: 'e', events: [event(1)] });
  await expect.poll(() => machine.acknowledged).toEqual([{ epoch: 'e', seq: 1 }]);
  await Promise.all([relay.services.fleet.flush(), relay.services.audit.flush()]);
  expect(await db.sessionSummary.count({ where: { id: 'during' } })).toBe(1);
  expect(await db.auditEvent.count({ where: { action: 'sessions.stop' } })).toBe(1);
  expect(logged.map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(['The database is unavailable', 'The database is back']),
  );

  const withoutUrl = operate(configFor(undefined, 'b'), (client) => client.listTeams.query());
  await expect(withoutUrl).rejects.toThrow('Set DATABASE_URL');
});

test("another program's database is left alone, and no refusal gives the password away", async () => {
  const url = await postgres.newDatabase();
  await psql(
    url,
    `CREATE ROLE shop; GRANT CREATE ON SCHEMA public TO shop; SET ROLE shop;
     CREATE TABLE account (); CREATE TABLE migrations (id int)`,
  );
  await expect(start(configFor(url, 'e'))).rejects.toThrow("another program's tables");
  expect(await psql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'")).toBe('2');

  for (const wrong of [
    url.replace('drover@', 'nobody:hunter2@'),
    'postgresql://drover:hunter2#/@127.0.0.1:port/x',
  ]) {
    const { message } = await Promise.resolve()
      .then(() => start(configFor(wrong, 'e')))
      .catch((error) => error);
    expect(message).toContain('DATABASE_URL');
    expect(message).not.toContain('hunter2');
  }
});
