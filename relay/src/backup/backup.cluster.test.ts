import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { psql } from '../../../scripts/testing/servers';
import { readConfig } from '../config';
import { createLog } from '../log';
import { operate } from '../operator/operate';
import { startRelay } from '../relay';
import { newDataFolder } from '../testing/data-folder';
import { connectMachine, enrolMachine, event, summary } from '../testing/fake-machine';
import { connectPerson, post } from '../testing/sockets';
import { newPostgresDatabase } from '../testing/storage';
import { backUp } from './backup';
import { refuse } from './refusals';
import { moveToPostgres, restore } from './restore';

const OWNER = { email: 'owner@example.com', password: 'correct horse' };
const AWKWARD = '"quoted" \\ {a,b} $script$ \n\r\u2028 NULL 😀';
/** Written by the first release that made backups, and never to be written again. */
const FIRST_FORMAT = join(import.meta.dirname, 'testing/format-1.drover-backup');

const folder = mkdtempSync(join(tmpdir(), 'drover-backup-'));
afterAll(() => rmSync(folder, { recursive: true }));

const configFor = (data, DATABASE_URL) => readConfig({ port: '0', data }, { DATABASE_URL });
const onNewPostgres = async () => configFor(join(folder, 'data'), await newPostgresDatabase());

async function start(config) {
  const relay = await startRelay(config, createLog('silent'));
  onTestFinished(relay.close);
  return { ...relay, ...relay.services };
}

/** Every row of every table that the database itself lists, read by other means than a backup uses. */
async function contents({ db, fleet, audit }) {
  await Promise.all([fleet.flush(), audit.flush()]);
  const all = [];
  for (const { name } of await db.$queryRaw`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migrations'`) {
    const rows = await db.$queryRawUnsafe(`SELECT to_jsonb(t)::text AS row FROM "${name}" t`);
    all.push(name, ...rows.map(({ row }) => `${name} ${row}`));
  }
  return all.sort().join('\n');
}

async function fill(relay) {
  const { db, config, firstTeamId: teamId } = relay;
  await operate(config, (client) => client.addUser.mutate({ ...OWNER, role: 'owner' }));
  const { cookie } = await post(`${relay.url}/api/auth/sign-in/email`, OWNER);
  const { token } = await operate(config, (client) => client.addToken.mutate({ visibility: 'shared' }));
  const enrolled = await enrolMachine(relay.url, token);
  const machine = await connectMachine(enrolled, { sessions: [summary('early')] });
  machine.send({ type: 'events', epoch: 'e', events: [event(1)] });
  await expect.poll(() => machine.acknowledged).toHaveLength(1);
  machine.socket.terminate();
  await expect.poll(() => relay.fleet.get(machine.id).online).toBe(false);

  await expect.poll(() => db.machineReport.count()).toBe(1);
  await db.machine.updateMany({ data: { labels: [AWKWARD, '', 'NULL'] } });
  await db.$executeRaw`
    INSERT INTO audit_event ("teamId", at, "actorKind", action, "actorName", detail)
    SELECT ${teamId}, now(), 'relay', 'filler', ${AWKWARD}, CASE WHEN n = 1 THEN 'null' ELSE '{"n": 0.1}' END::jsonb
    FROM generate_series(1, 2500) n`;
  await db.$queryRaw`SELECT setval(pg_get_serial_sequence('audit_event', 'id'), 9007199254740993)::text`;
  return { cookie, enrolled };
}

test('a relay moves to PostgreSQL, and its backup back again, with nothing changed', async () => {
  const data = await newDataFolder();
  onTestFinished(() => rmSync(data, { recursive: true }));
  const embedded = configFor(data);
  const postgres = configFor(data, await newPostgresDatabase());
  const first = await start(embedded);
  const { cookie, enrolled } = await fill(first);
  const before = await contents(first);
  const file = join(folder, 'from embedded');
  const { tables, rows } = await backUp(embedded, file);
  expect(tables + rows).toBe(before.split('\n').length);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(moveToPostgres(postgres, { replace: false })).rejects.toMatchObject({ code: 'DATA_LOCKED' });
  await first.close();

  await moveToPostgres(postgres, { replace: false });
  const moved = await start(postgres);
  expect(await contents(moved)).toEqual(before);
  const person = await connectPerson(moved.url, { cookie });
  await person.mutate('machines.rename', { machineId: enrolled.machineId, name: 'renamed' });
  await moved.audit.flush();
  expect((await moved.db.auditEvent.findFirst({ orderBy: { id: 'desc' } })).id).toBe(9007199254740994n);
  await expect(moved.db.auditEvent.deleteMany()).rejects.toThrow('append-only');
  await moved.db.cookieKey.updateMany({ data: { secret: 'another key, of more than 32 characters' } });
  const after = await contents(moved);
  const later = join(folder, 'from postgres');
  await backUp(postgres, later);
  await expect(restore(postgres, file, { replace: true })).rejects.toMatchObject({ code: 'DATA_LOCKED' });
  await moved.close();

  await expect(restore(postgres, file, { replace: false }).catch(refuse)).rejects.toMatchObject({
    code: 'DATABASE_NOT_EMPTY',
  });
  await restore(postgres, file, { replace: true });
  const rewound = await start(postgres);
  expect(await contents(rewound)).toEqual(before);
  const machine = await connectMachine(
    { ...enrolled, relayUrl: rewound.url },
    { sessions: [summary('late')] },
  );
  expect(machine.stored).toEqual({ epoch: 'e', seq: 1 });
  await expect.poll(() => [...rewound.fleet.get(machine.id).sessions.keys()]).toEqual(['late']);
  await rewound.close();

  await restore(embedded, later, { replace: true });
  expect(await contents(await start(embedded))).toEqual(after);
}, 300_000);

test('a backup is of one moment, whatever is written while it is made', async () => {
  const config = await onNewPostgres();
  const { db, transact, firstTeamId } = await start(config);
  const file = join(folder, 'busy');
  let backingUp;
  // The backup reads the users, and then waits here for the members.
  await transact(async (sql) => {
    await sql('LOCK TABLE member');
    backingUp = backUp(config, file);
    await expect
      .poll(() => db.$queryRaw`SELECT 1 FROM pg_locks WHERE relation = 'member'::regclass AND NOT granted`)
      .toHaveLength(1);
    await sql(`INSERT INTO "user" (id, name, email, "updatedAt") VALUES ('late', '', '', now())`);
    await sql(`INSERT INTO member (id, "organizationId", "userId") VALUES ('late', $1, 'late')`, firstTeamId);
  });
  await backingUp;
  const target = await onNewPostgres();
  await restore(target, file, { replace: false });
  expect(await psql(target.databaseUrl, 'SELECT count(*) FROM member')).toBe('0');
});

test("an earlier release's backup is restored and migrated, and a bad one changes nothing", async () => {
  const config = await onNewPostgres();
  await restore(config, FIRST_FORMAT, { replace: false });

  const bytes = readFileSync(FIRST_FORMAT);
  const text = gunzipSync(bytes).toString();
  const edited = (from, to) => gzipSync(text.replace(from, to));
  const file = join(folder, 'bad');
  for (const [content, message] of [
    ['', 'cut short'],
    ['-- PostgreSQL database dump', 'not a Drover backup'],
    [gzipSync('{"format":"other"}\n'), 'not a Drover backup'],
    [bytes.subarray(0, bytes.length / 2), 'cut short'],
    [bytes.subarray(0, -1), 'cut short'],
    [edited(/\{"rows":\d+\}\n$/, ''), 'cut short'],
    [edited(/^\[[^\n]*"filler"[^\n]*\n/m, ''), 'damaged'],
    [edited('"table":"member"', '"table":"pg_authid"'), 'damaged'],
    [edited(/^\[.*owner@example.com.*\n/m, (row) => row.replace('["', '["x')), 'foreign key'],
    [edited('"version":1', '"version":2'), 'newer version'],
    [edited('"]}', `"${',"later"'.repeat(100)}]}`), 'newer version'],
  ]) {
    writeFileSync(file, content);
    await expect(restore(config, file, { replace: true }).catch(refuse)).rejects.toThrow(
      new RegExp(`${message}.*Nothing was changed`),
    );
  }

  const relay = await start(config);
  expect((await post(`${relay.url}/api/auth/sign-in/email`, OWNER)).status).toBe(200);
  expect(await relay.db.auditEvent.count({ where: { actorName: AWKWARD } })).toBe(2500);

  const mistyped = configFor(join(folder, 'mistyped'));
  await expect(backUp(mistyped, file).catch(refuse)).rejects.toThrow('no Drover database');
  await expect(backUp(config, folder)).rejects.toThrow('is not a file');
  await expect(backUp(config, join(folder, 'missing/file'))).rejects.toThrow('Cannot write in');
  await expect(restore(mistyped, join(folder, 'missing'), { replace: false })).rejects.toThrow('Cannot read');
  expect(existsSync(mistyped.dataDir)).toBe(false);
  expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
});
