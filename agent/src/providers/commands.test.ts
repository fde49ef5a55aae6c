import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runOrThrow } from '../cli/testing/run';
import { addConfigCommands } from '../config/commands';
import { addProviderCommands } from './commands';
import { addProvider, refusal, scratch, write } from './testing/machine';

let home;

beforeEach(() => {
  home = scratch();
  vi.stubEnv('DROVER_HOME', home);
  write(join(home, 'config.json'), { providerSourceMode: 'no-upstream' });
});

afterEach(() => vi.unstubAllEnvs());

/** Runs a command with no daemon. */
const drover = (...args) => runOrThrow([addProviderCommands, addConfigCommands], args);

test('enable, list, detect and disable work with no daemon', async () => {
  addProvider(join(home, 'providers'), 'tool', { spec: { binary: 'no-such-program' } });
  write(join(home, 'providers/cli/broken/provider.v1.json'), '{');
  expect((await drover('provider', 'enable', 'tool')).text).toContain(
    'cannot be launched yet: "no-such-program"',
  );
  const listed = await drover('provider', 'list', '--json');
  expect(listed.json()).toMatchObject([
    {
      type: 'tool',
      name: 'tool',
      category: 'cli',
      origin: 'user',
      enabled: true,
      spec: 'specs/default.json',
    },
  ]);
  expect(listed.text).toContain('⚠ cli/broken/provider.v1.json:1: Invalid JSON');
  await drover('provider', 'disable', 'tool');
  expect((await drover('config', 'get', 'machineProviders.tool.enabled')).text).toBe('false');
  expect((await drover('provider', 'detect', '--json')).json()).toMatchObject([
    { type: 'tool', installed: false, reasonCode: 'EXECUTABLE_NOT_FOUND' },
  ]);
});

test('init writes into the active user folder, and validate fails on it', async () => {
  await drover('config', 'set', 'providerDir', join(home, 'mine'));
  const { dir } = (await drover('provider', 'init', 'new-cli', '--json')).json();
  expect([dir, existsSync(join(dir, 'specs/1.0.json'))]).toEqual([join(home, 'mine/cli/new-cli'), true]);
  expect(await drover('provider', 'validate', dir)).toMatchObject({
    exitCode: 1,
    text: expect.stringContaining('REPLACE_ME'),
  });
});

test("config takes a relative path from the shell's folder, and fails on a broken file", async () => {
  await drover('config', 'set', 'providerDir', 'mine');
  expect((await drover('config', 'get', 'providerDir', '--json')).json()).toBe(resolve('mine'));
  await drover('config', 'unset', 'providerDir');
  expect((await drover('config', 'get', 'providerDir')).text).toBe('');
  write(join(home, 'config.json'), '```json\n{}\n```');
  expect(await refusal(drover('config', 'get'))).toMatch(/^CONFIG_INVALID: config.json:1: Remove the ```/);
});
