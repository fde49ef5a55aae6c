import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS } from '@drover/schemas/limits';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '../chat/testing/files';
import { SessionFolder } from '../sessions/store';
import { safeName } from './safe-name';
import { Uploads } from './uploads';

const newFolder = () => new SessionFolder(tempDir(), 's1');
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test.each([
  ['Screen Shot (2).PNG', 'Screen-Shot-2.PNG'],
  ['../../session.json', 'session.json'],
  ['C:\\Users\\me\\報告.tar.gz', '報告.tar.gz'],
  ['-rf $(date)\n.sh', 'rf-date.sh'],
  ['.env', 'env'],
  ['..', 'file'],
  ['😀.png', 'file.png'],
])('%j is stored as %j', (given, stored) => {
  expect(safeName(given)).toBe(stored);
});

test('any name becomes one plain word that a file system takes', () => {
  const unit = fc.oneof(fc.constantFrom(...'./\\- \0𠀀'), fc.string({ unit: 'binary', maxLength: 30 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 100 }), (given) => {
      expect(safeName(given)).toMatch(/^(?![-.])[\p{L}\p{M}\p{N}._-]+$/u);
      expect(Buffer.byteLength(`.${LIMITS.uploadBytes}.${safeName(given)}`)).toBeLessThan(256);
    }),
  );
});

test('a file arrives once and whole, through retries and a new daemon', async () => {
  const folder = newFolder();
  const uploads = new Uploads(folder);
  const { path } = await uploads.start('u1', 'notes.txt', 6);
  await uploads.append('u1', 0, Buffer.from('ab'));
  await uploads.append('u1', 0, Buffer.from('abcd'));
  await refused(uploads.append('u1', 5, Buffer.from('f')), 'INVALID_INPUT');
  await refused(uploads.append('u1', 4, Buffer.from('efg')), 'INVALID_INPUT');
  await refused(uploads.start('u1', 'other.txt', 6), 'INVALID_INPUT');
  expect(existsSync(path)).toBe(false);

  const later = new Uploads(folder);
  expect(await later.start('u1', 'notes.txt', 6)).toEqual({ path, size: 6, received: 4 });
  await later.append('u1', 4, Buffer.from('ef'));
  expect(await later.append('u1', 4, Buffer.from('ef'))).toEqual({ path, size: 6, received: 6 });
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['abcdef', 0o600]);
  expect(readFileSync((await later.start('u2', 'notes.txt', 0)).path, 'utf8')).toBe('');

  await later.remove('u1');
  await refused(later.append('u1', 0, Buffer.from('a')), 'NOT_FOUND');
});

test("a session's room counts what is promised, and comes back when an upload is abandoned", async () => {
  const uploads = new Uploads(newFolder());
  const dir = dirname((await uploads.start('u1', 'big', LIMITS.sessionUploadBytes)).path);
  await refused(uploads.start('u2', 'small', 1), 'LIMIT_EXCEEDED');
  utimesSync(join(dir, readdirSync(dir)[0]), 0, 0);
  await uploads.start('u2', 'small', 1);
  expect(existsSync(dir)).toBe(false);
});
