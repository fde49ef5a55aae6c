import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';

test('a program runs from its cache, but never from one that is stale, damaged or unwritable', () => {
  const dist = mkdtempSync(join(tmpdir(), 'drover-launcher-'));
  onTestFinished(() => rmSync(dist, { recursive: true }));
  const launcher = transformSync(readFileSync(join(import.meta.dirname, 'launcher.ts')), { loader: 'ts' });
  writeFileSync(join(dist, 'package.json'), '{"type":"module"}');
  writeFileSync(join(dist, 'host.js'), launcher.code);
  const install = (word) => writeFileSync(join(dist, 'host.cjs'), `(function () { console.log('${word}') })`);
  const run = () => execFileSync(process.execPath, [join(dist, 'host.js')], { encoding: 'utf8' }).trim();

  install('old');
  expect(run()).toBe('old');
  const cache = join(dist, 'cache', readdirSync(join(dist, 'cache'))[0]);
  const { ino } = statSync(cache);
  expect(run()).toBe('old');
  expect(statSync(cache).ino).toBe(ino);

  // Of the same length, which is all that V8 compares.
  install('new');
  expect(run()).toBe('new');

  writeFileSync(cache, readFileSync(cache, 'latin1').replace('new', 'bad'), 'latin1');
  expect(run()).toBe('new');

  rmSync(join(dist, 'cache'), { recursive: true });
  writeFileSync(join(dist, 'cache'), 'not a folder');
  expect(run()).toBe('new');
});
