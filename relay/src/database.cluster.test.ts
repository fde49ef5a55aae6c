import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { TestPostgres } from '../../scripts/testing/servers';
import { readConfig } from './config';
import { createLog } from './log';
import { operate } from './operator/operate';
import { startRelay } from './relay';
import { connectPerson, outcome, post } from './testing/sockets';

const OWNER = { email: 'owner@example.com', password: 'correct horse' };

const folder = mkdtempSync(join(tmpdir(), 'drover-relay-'));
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
  const relay = await startRelay(config, createLog('silent'));
  onTestFinished(relay.close);
  return relay;
}

test('relays that start at once share one schema, team and cookie key, and ride out a restart', async () => {
  const url = await postgres.newDatabase();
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

  await postgres.stop('crash');
  expect(await outcome(person.mutate('enrolment.create', { visibility: 'shared' }))).toBe(
    'DATABASE_UNAVAILABLE',
  );
  await expect(startRelay(configFor(url, 'd'), createLog('silent'))).rejects.toThrow(
    /DATABASE_URL.*ECONNREFUSED/,
  );
  await postgres.start();
  expect(await outcome(person.mutate('enrolment.create', { visibility: 'shared' }))).toBe('ok');
});
