import { mkdtempSync, readdirSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DAY_MS } from '@drover/schemas/duration';
import { expect, onTestFinished, test } from 'vitest';
import { fileLog } from '../log';
import { ROTATION } from './files';
import { readLogs } from './read';

function folder() {
  const dir = mkdtempSync(join(tmpdir(), 'drover-logs-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

test('a flood from two writers stays within the bounds, and keeps its newest entries', async () => {
  const dir = folder();
  const writers = [fileLog(dir, 'daemon'), fileLog(dir, 'daemon')];
  fileLog(dir, 'host').info('another kind');
  for (let count = 0; count < 1000; count++) writers[count % 2].info(`${count} ${'x'.repeat(60_000)}`);
  writers[0].info('y'.repeat(2 * ROTATION.fileBytes));
  writers[1].info('last');

  const sizesOf = (kind) =>
    readdirSync(dir).flatMap((name) => (name.startsWith(kind) ? statSync(join(dir, name)).size : []));
  const total = sizesOf('daemon').reduce((sum, size) => sum + size);
  expect(Math.max(...sizesOf('daemon'))).toBeLessThanOrEqual(ROTATION.fileBytes);
  expect(total).toBeLessThanOrEqual(ROTATION.keptBytes);
  expect(total).toBeGreaterThan(ROTATION.keptBytes / 2);
  expect(sizesOf('host')).toHaveLength(1);
  expect((await readLogs(dir, { lines: 3 }).next()).value).toMatch(/INFO {2}999 x+\n.*y…\n.*last\n$/);
});

test('old logs of every kind go, and no other file', () => {
  const dir = folder();
  const days = { 'daemon-2020-01-02.log': 13, 'host-2020-01-01.log': 15, 'relay-2020-01-01.7.log': 15 };
  for (const [name, age] of Object.entries({ ...days, 'notes.log': 99 })) {
    writeFileSync(join(dir, name), 'old\n');
    utimesSync(join(dir, name), new Date(), new Date(Date.now() - age * DAY_MS));
  }
  fileLog(dir, 'daemon').info('today');
  expect(readdirSync(dir)).toEqual(['daemon-2020-01-02.log', expect.stringMatching(/^daemon/), 'notes.log']);
});

test('a reader misses and repeats nothing when the file is moved aside', async () => {
  const dir = folder();
  const log = fileLog(dir, 'daemon');
  log.info('first');
  truncateSync(join(dir, readdirSync(dir)[0]), ROTATION.fileBytes - 50);
  const following = readLogs(dir, { lines: 1, follow: true });
  await following.next();
  log.info('fits');
  log.info('does not fit');
  expect(readdirSync(dir)).toHaveLength(2);
  expect((await following.next()).value).toMatch(/^\S+ INFO {2}fits\n\S+ INFO {2}does not fit\n$/);
  expect((await following.next()).value).toBe('');
  expect((await readLogs(dir, { lines: 2 }).next()).value).toMatch(/fits\n.*does not fit\n$/);
});
