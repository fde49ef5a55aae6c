import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { CREATING_MARKER, openDurably, POSTGRES_DIR } from './embedded/durable';
import { DatabaseLockedError, openDatabase } from './index';

// Creating a database takes seconds, so these tests follow one folder through its life.
const dir = fs.mkdtempSync(join(tmpdir(), 'drover-db-'));
afterAll(() => fs.rmSync(dir, { recursive: true, force: true }));

function startWriter() {
  const script = join(import.meta.dirname, 'testing/writer.ts');
  const child = spawn(process.execPath, ['--import', 'tsx', script, dir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const committed = [];
  createInterface(child.stdout).on('line', (line) => committed.push(line));
  const closed = once(child, 'close');
  const kill = () => {
    child.kill('SIGKILL');
    return closed;
  };
  onTestFinished(kill);
  return { child, committed, kill };
}

test('survives kills during its creation and mid-write, and stays locked while suspended', async () => {
  const first = startWriter();
  await vi.waitUntil(() => fs.existsSync(join(dir, POSTGRES_DIR)), { timeout: 50_000, interval: 5 });
  await first.kill();
  expect(fs.existsSync(join(dir, CREATING_MARKER))).toBe(true);
  // PGlite takes this file to mean a whole database, and a kill can leave it without the rest.
  fs.writeFileSync(join(dir, POSTGRES_DIR, 'PG_VERSION'), '18\n');

  const second = startWriter();
  await vi.waitUntil(() => second.committed.length > 20, { timeout: 80_000 });
  second.child.kill('SIGSTOP');
  fs.utimesSync(join(dir, 'lock'), 0, 0);
  await expect(openDatabase(dir)).rejects.toThrow(DatabaseLockedError);
  await second.kill();

  const database = await openDatabase(dir);
  onTestFinished(database.close);
  const stored = (await database.client.setupToken.findMany()).map((row) => row.tokenHash);
  expect(stored).toEqual(expect.arrayContaining(second.committed));
}, 180_000);

test('keeps transactions apart, and reports refusals by their Prisma code', async () => {
  const { client, close } = await openDatabase(dir);
  onTestFinished(close);
  const row = (tokenHash) => ({ data: { tokenHash, expiresAt: new Date() } });

  let beside;
  const abandoned = client.$transaction(async (tx) => {
    await tx.setupToken.create(row('abandoned'));
    beside = Promise.resolve(client.setupToken.create(row('beside')));
    await tx.setupToken.count();
    throw new Error('changed my mind');
  });
  await expect(abandoned).rejects.toThrow('changed my mind');
  await beside;

  const found = await client.setupToken.findMany({ where: { tokenHash: { in: ['abandoned', 'beside'] } } });
  expect(found.map(({ tokenHash }) => tokenHash)).toEqual(['beside']);
  await expect(client.$transaction((tx) => tx.setupToken.create(row('beside')))).rejects.toMatchObject({
    code: 'P2002',
  });
  await expect(openDatabase(dir)).rejects.toThrow(DatabaseLockedError);

  await close();
  await expect(client.setupToken.count()).rejects.toThrow('closed');
});

test('a commit syncs the write-ahead log before it returns', async () => {
  const pglite = await openDurably(dir);
  onTestFinished(() => pglite.close());
  const synced = [];
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
    synced.push(fs.fstatSync(fd).ino);
    fsyncSync(fd);
  });
  onTestFinished(() => spy.mockRestore());

  await pglite.query(`INSERT INTO setup_token VALUES ('synced', now())`);

  const walDir = join(dir, POSTGRES_DIR, 'pg_wal');
  const logFiles = fs.readdirSync(walDir).map((name) => fs.statSync(join(walDir, name)).ino);
  expect(synced.filter((inode) => logFiles.includes(inode))).not.toEqual([]);

  synced.length = 0;
  await pglite.exec('VACUUM (ANALYZE)');
  await pglite.exec('CHECKPOINT');
  expect(synced).toContain(fs.statSync(join(dir, POSTGRES_DIR, 'global/pg_control')).ino);
});

test('a log that cannot grow stops the database, which opens again with all that was committed', async () => {
  const disk = fs.mkdtempSync(join(tmpdir(), 'drover-disk-'));
  onTestFinished(() => fs.rmSync(disk, { recursive: true }));
  const onSmallDisk =
    'mount -t tmpfs -o size=128m tmpfs "$0" && cp -r "$1" "$0/database" && shift && exec "$@" "$0"';
  const script = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'testing/outgrow.ts')];
  const namespaces = process.getuid() === 0 ? ['--mount'] : ['--map-root-user', '--mount'];
  const args = [...namespaces, 'sh', '-c', onSmallDisk, disk, dir, ...script];
  const { stdout } = await promisify(execFile)('unshare', args, { timeout: 150_000 });
  expect(JSON.parse(stdout)).toEqual({ refusal: 'no room', failure: 'no room', rows: ['older'] });
}, 180_000);
