import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ConfigStore } from '../config/store';
import { testMachine, write } from '../providers/testing/machine';
import { ConfigurationStore } from './store';

const configuration = (id, settings = {}) => ({
  schema_version: 1,
  config_id: id,
  adapter_id: 'echo',
  display_name: id,
  settings,
});
const idsIn = (store) => store.all.map(({ config_id }) => config_id);

function machine() {
  const { home, lines } = testMachine();
  const record = (line) => void lines.push(line);
  const log = { info: record, warn: record, error: record };
  const open = () => new ConfigurationStore({ home, config: new ConfigStore(home), log });
  const store = open();
  const changed = vi.fn();
  onTestFinished(store.onChange(changed));
  return { home, lines, open, store, changed };
}

test('the list outlasts a restart, and the same list again is no change', async () => {
  const { home, open, store, changed } = machine();
  await store.replace([configuration('a'), configuration('b')]);
  await store.replace([configuration('a'), configuration('b')]);
  expect(changed).toHaveBeenCalledTimes(1);
  expect(idsIn(open())).toEqual(['a', 'b']);
  expect(statSync(home.configurations).mode & 0o777).toBe(0o600);
  await store.replace([]);
  expect(idsIn(open())).toEqual([]);
});

test('one that the relay should have refused is dropped, and logged by its pointer', async () => {
  const { home, lines, store } = machine();
  await store.replace([
    configuration('bad', { tools: [{ Cmd: 'planted' }] }),
    'planted',
    configuration('good'),
  ]);
  expect(idsIn(store)).toEqual(['good']);
  expect(lines).toEqual([
    expect.stringMatching(/bad\. \/settings\/tools\/0\/Cmd: /),
    expect.stringContaining('number 2'),
  ]);
  expect(lines.join() + readFileSync(home.configurations, 'utf8')).not.toContain('planted');
});

test.each([
  ['edited by hand', { format: 1, configurations: [configuration('a', { shell: 'planted' })] }],
  ['from a newer version', { format: 2, configurations: [configuration('a')] }],
  ['damaged', 'planted'],
])('a file that is %s gives none, until the relay sends them', async (_how, content) => {
  const { home, lines, open } = machine();
  write(home.configurations, content);
  const store = open();
  expect([idsIn(store), lines]).toEqual([[], [expect.not.stringContaining('planted')]]);
  await store.replace([configuration('b')]);
  expect(idsIn(open())).toEqual(['b']);
});

test('none is taken while the policy forbids it, and they follow the policy at once', async () => {
  const { home, open, store, changed } = machine();
  const allow = async (allowRemoteProviderSettings) => {
    changed.mockClear();
    write(home.config, { policy: { allowRemoteProviderSettings } });
    await expect.poll(() => changed).toHaveBeenCalled();
  };
  await allow(false);
  await store.replace([configuration('a')]);
  expect([idsIn(store), existsSync(home.configurations)]).toEqual([[], false]);
  await allow(true);
  expect(idsIn(store)).toEqual(['a']);
  await expect.poll(() => idsIn(open())).toEqual(['a']);
  await allow(false);
  expect([idsIn(store), idsIn(open())]).toEqual([[], []]);
});

test('they are in force even if they cannot be saved', async () => {
  const { home, lines, store } = machine();
  mkdirSync(home.configurations);
  await store.replace([configuration('a')]);
  expect([idsIn(store), lines]).toEqual([['a'], [expect.stringContaining('could not be saved')]]);
});
