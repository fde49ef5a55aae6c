import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runOrThrow } from '../cli/testing/run';
import { addProviderCommands } from '../providers/commands';
import { addProvider, refusal, scratch, script, specFor, write } from '../providers/testing/machine';
import { MarkKeys } from './mark-keys';
import { castOf } from './testing/casts';

let home;
let tool;

beforeEach(() => {
  home = scratch();
  vi.stubEnv('DROVER_HOME', home);
  write(join(home, 'config.json'), { providerSourceMode: 'no-upstream' });
  const binary = script(join(home, 'tool'), `touch ${home}/ran`);
  tool = addProvider(join(home, 'providers'), 'tool', { spec: { binary } });
});

afterEach(() => vi.unstubAllEnvs());

const provider = (...args) => runOrThrow([addProviderCommands], ['provider', ...args]);

test('replay takes a type, a folder or a manifest, and never runs the program', async () => {
  const file = write(join(home, 'one.cast'), `\ufeff${castOf().replaceAll('\n', '\r\n')}`);
  for (const subject of ['tool', tool.dir, tool.manifest]) {
    expect((await provider('replay', subject, file, '--json')).json().timeline).toMatchObject([
      { t: 0, status: 'starting' },
      { t: 0.18, status: 'idle' },
    ]);
  }
  expect((await provider('replay', 'tool', file)).text).toMatch(/^0\.18 +idle .*\n0\.50 +\(marked idle\)$/m);
  expect(existsSync(join(home, 'ran'))).toBe(false);
  expect(await refusal(provider('replay', 'tool', 'gone.cast'))).toBe(
    'RECORDING_NOT_FOUND: gone.cast: There is no such file.',
  );
  expect(await refusal(provider('replay', file, 'tool'))).toContain('Name the provider first');
  writeFileSync(file, `\ufeff${castOf()}`, 'utf16le');
  expect(await refusal(provider('replay', 'tool', file))).toContain('not UTF-8');
});

test('test shows the screen and the reason at a miss, and passes once the spec is fixed', async () => {
  write(join(tool.dir, 'recordings/good.cast'), castOf());
  write(join(tool.dir, 'recordings/prompt.cast'), castOf({ text: 'Hello\r\n$ ' }));
  const { text, exitCode } = await provider('test', 'tool');
  expect(exitCode).toBe(1);
  for (const part of [
    '✓ recordings/good.cast: 10 of 10',
    '✗ recordings/prompt.cast: 0 of 10',
    'From 2.1 to 3.0 s: expected idle, but the spec read starting',
    '│ Hello',
    '✗ the screen matches /ready/',
  ])
    expect(text).toContain(part);

  write(
    tool.spec,
    specFor({ transitions: [{ from: 'starting', to: 'idle', when: { matches: 'ready|\\$' } }] }),
  );
  const fixed = await provider('test', '--json');
  expect([fixed.exitCode, fixed.json().passed, fixed.json().recordings.length]).toEqual([0, true, 2]);
});

test('a miss names the transition that led into the state, not one that keeps it there', async () => {
  const when = { matches: 'ready' };
  write(tool.spec, specFor({ transitions: [{ from: '*', to: 'idle', when }] }));
  write(join(tool.dir, 'a.cast'), `${castOf({ status: 'generating' })}\n[1, "o", "."]`);
  expect((await provider('test', 'tool')).text).toContain('entered idle at 0.2 s: starting → idle');
});

test('test fails when there is nothing to score, and goes on past a broken recording', async () => {
  expect(await refusal(provider('test', 'tool'))).toContain('nothing to score');
  expect(await refusal(provider('test'))).toContain('nothing to score');
  write(join(tool.dir, 'a.cast'), castOf({ status: '' }));
  write(join(tool.dir, 'b.cast'), `${castOf()}\n[1, "o"`);
  write(join(tool.dir, 'c.cast'), castOf());
  const { json, exitCode } = await provider('test', tool.dir, '--json');
  expect(exitCode).toBe(1);
  expect(json().recordings).toMatchObject([
    { passed: false, error: expect.stringContaining('no marker') },
    { passed: false, error: expect.stringContaining('Line 4') },
    { passed: true },
  ]);
});

test('test takes files and folders from elsewhere, as other recorders write them', async () => {
  const header = { version: 3, term: { cols: 40, rows: 10 }, title: 'tool 1.2.3 turn' };
  const lines = [header, [0.1, 'o', 'ready'], [0.4, 'm', ' Idle '], [3, 'x', '0']];
  write(join(home, 'casts/turn.CAST'), lines.map((line) => JSON.stringify(line)).join('\r\n'));
  const empty = write(join(home, 'empty.cast'), '');
  expect(
    (await provider('test', 'tool', join(home, 'casts'), empty, '--json')).json().recordings,
  ).toMatchObject([
    { file: join(home, 'casts/turn.CAST'), passed: true, programVersion: '1.2.3' },
    { file: empty, error: 'The recording is empty.' },
  ]);
});

test('each recording is scored with the spec for its own version', async () => {
  const compatibility = [{ ideVersion: '>=2.0.0', spec: 'specs/2.json' }];
  const { dir } = addProvider(join(home, 'providers'), 'two', { manifest: { compatibility } });
  write(
    join(dir, 'specs/2.json'),
    specFor({ transitions: [{ from: 'starting', to: 'idle', when: { matches: 'new' } }] }),
  );
  write(join(dir, 'new.cast'), castOf({ text: 'new', version: '2.1.0' }));
  write(join(dir, 'old.cast'), castOf());
  expect((await provider('test', 'two', '--json')).json().recordings).toMatchObject([
    { passed: true, spec: 'specs/2.json' },
    { passed: true, spec: 'specs/default.json' },
  ]);
});

test('marks are told from typing wherever the input is split', () => {
  const input = 'ls\x1dié\x1d\x1d\x1dG\x1dx\r\x1dq';
  fc.assert(
    fc.property(fc.nat(input.length), (cut) => {
      const keys = new MarkKeys();
      const actions = [...keys.read(input.slice(0, cut)), ...keys.read(input.slice(cut))];
      const told = actions.map(
        ({ kind, keys, status }) => keys ?? (kind === 'prefix' ? '' : `<${status ?? kind}>`),
      );
      expect(told.join('')).toBe('ls<idle>é\x1d<generating><unknown>\r<quit>');
    }),
  );
});
