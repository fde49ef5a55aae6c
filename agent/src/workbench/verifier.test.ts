import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installFromRelay } from '../bundle/install';
import { packBundle } from '../bundle/pack';
import { addProvider, script, specFor, testMachine, write } from '../providers/testing/machine';
import { castOf } from './testing/casts';

const NEVER_READY = [{ from: 'starting', to: 'idle', when: { matches: 'never' } }];

/** A built-in provider `tool`, version 1.2.3, with one recording. */
async function setUp() {
  const machine = testMachine();
  const { dir, bundle } = machine;
  const install = (version) => script(join(dir, 'tool'), `touch ${dir}/ran; echo ${version}`);
  const binary = install('1.2.3');
  const tool = addProvider(bundle.dir, 'tool', { spec: { binary } });
  write(join(tool.dir, 'recordings/turn.cast'), castOf());
  const opened = await machine.open({ verify: true });
  async function verdict(type = 'tool') {
    await opened.catalog.refresh();
    await expect.poll(() => opened.info(type).verification.state).not.toBe('checking');
    const { state, message } = opened.info(type).verification;
    return `${state}: ${message}`;
  }
  const enable = (type = 'tool') => opened.local.providers.setEnabled({ type, enabled: true });
  return { ...machine, ...opened, tool, binary, install, verdict, enable };
}

test('verified needs an enabled provider with a passing recording of the installed version', async () => {
  const { dir, verdict, enable, install, binary } = await setUp();
  expect(await verdict()).toMatch(/^unverified: It is disabled/);
  expect(existsSync(join(dir, 'ran'))).toBe(false);
  await enable();
  expect(await verdict()).toBe('verified: Its recording of the installed version, 1.2.3, passes.');
  install('1.30.0');
  expect(await verdict()).toBe('unverified: Version 1.30.0 is installed, and its recordings are of 1.2.3.');
  install('');
  expect(await verdict()).toContain('does not say which version');
  rmSync(binary);
  expect(await verdict()).toContain('not installed');
  await enable('built-in');
  expect(await verdict('built-in')).toBe('unverified: It has no recordings.');
});

test('it follows an override through edits to its spec and its recordings', async () => {
  const { verdict, enable, local, info, binary } = await setUp();
  await enable();
  const { dir } = await local.providers.override({ type: 'tool' });
  expect([await verdict(), info('tool').origin]).toEqual([expect.stringMatching(/^verified/), 'user']);

  write(join(dir, 'specs/default.json'), specFor({ binary, transitions: NEVER_READY }));
  expect(await verdict()).toBe('failing: recordings/turn.cast: 0 of 10 samples right (0.0%).');
  write(join(dir, 'specs/default.json'), specFor({ binary }));
  expect(await verdict()).toMatch(/^verified/);

  const moment = write(join(dir, 'recordings/moment.cast'), castOf({ moment: true, status: 'generating' }));
  expect(await verdict()).toBe(
    'failing: recordings/moment.cast: 0 of 1 samples right (0.0%), 1 falsely idle.',
  );
  write(moment, castOf({ moment: true }));
  rmSync(join(dir, 'recordings/turn.cast'));
  expect(await verdict()).toContain('only saved moments');
});

test('a large recording is verified, and one that cannot be read is named', async () => {
  const { verdict, enable, local } = await setUp();
  await enable();
  const { dir } = await local.providers.override({ type: 'tool' });
  write(join(dir, 'recordings/large.cast'), `${castOf()}\n# ${'padding '.repeat(2 ** 20)}`);
  expect(await verdict()).toBe('verified: Its 2 recordings of the installed version, 1.2.3, pass.');
  write(join(dir, 'recordings/cut.cast'), castOf().slice(0, -3));
  expect(await verdict()).toMatch(/^failing: recordings\/cut.cast: Line 3 /);
});

test("it follows the relay's bundles", async () => {
  const { verdict, enable, catalog, home, bundle, tool, binary } = await setUp();
  await enable();
  async function sync(version) {
    write(join(bundle.dir, 'bundle.json'), { version });
    await installFromRelay(home, packBundle(bundle.dir));
    await catalog.reload();
    return verdict();
  }
  expect(await sync('2.0.0')).toMatch(/^verified/);
  write(tool.spec, specFor({ binary, transitions: NEVER_READY }));
  expect(await sync('3.0.0')).toMatch(/^failing/);
});

test('a pass is remembered on disk, and a broken cache only costs a replay', async () => {
  const { verdict, enable, home, open } = await setUp();
  await enable();
  await verdict();
  const cache = join(home.root, 'verified.json');
  write(cache, readFileSync(cache, 'utf8').replace('1.2.3', '7.7.7'));
  const second = await open({ verify: true });
  await expect.poll(() => second.info('tool').verification.message).toContain('are of 7.7.7');
  write(cache, '{');
  const third = await open({ verify: true });
  await expect.poll(() => third.info('tool').verification.state).toBe('verified');
});
