import { execFile } from 'node:child_process';
import { lstatSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import published from '@drover/schemas/v1/config.schema.json';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { homeAt } from '../home';
import { refusal, scratch, write } from '../providers/testing/machine';
import { JsonFileError, parseObject } from './json-file';
import { setAt, valueAt } from './paths';
import { configJsonSchema } from './schema';
import { ConfigStore } from './store';

function storeWith(content?) {
  const home = homeAt(scratch());
  if (content !== undefined) write(home.config, content);
  return { home, store: new ConfigStore(home), saved: () => readFileSync(home.config, 'utf8') };
}

const CLOSED = {
  allowRemoteSources: false,
  allowRemoteProviderSettings: false,
  pinUpstream: true,
  allowedFolders: [],
};

test('the published schema is the one that is enforced', () => {
  expect(published).toEqual(JSON.parse(JSON.stringify(configJsonSchema())));
});

test('starts from the defaults, and notices a hand edit at once', () => {
  const { home, store } = storeWith();
  expect(store.current.policy).toEqual({
    allowRemoteSources: true,
    allowRemoteProviderSettings: true,
    pinUpstream: false,
  });
  write(home.config, '\ufeff{\r\n"providerDir": " /a ",\r\n"providerSourceMode": "No-Upstream "}');
  expect(store.current).toMatchObject({ providerDir: '/a', providerSourceMode: 'no-upstream' });
  expect(store.current).toBe(store.current);
  write(home.config, { disableUpstream: true, providerDir: '' });
  expect(store.current).toMatchObject({ providerDir: undefined, providerSourceMode: 'no-upstream' });
});

test('a broken file keeps the last good value, is reported, and is never overwritten', async () => {
  const { home, store, saved } = storeWith({ policy: { allowedFolders: ['/work'] } });
  const good = store.current;
  const broken = '{\n  "token": "hunter2"\n  "policy": {}\n}';
  write(home.config, broken);
  expect(store.current).toBe(good);
  expect(await refusal(store.update(() => {}))).toBe(
    'CONFIG_INVALID: config.json:3: Invalid JSON: a comma is missing before this. Fix the file by hand.',
  );
  expect(saved()).toBe(broken);
  write(home.config, {});
  expect(store.problems).toEqual([]);
});

test.each([
  ['', 1, 'empty'],
  ['[]', 1, 'one JSON object'],
  ['{\n// note\n}', 2, 'comments'],
  ['{\n"policy": {\n"allowedFolders": "/work"}}', 3, 'Use a list'],
  ['{\n"policy": {\n"allowedFolders": [\n"work"]}}', 4, 'full path'],
  ['{\n"policy": {\n"allowedFolder": []}}', 3, 'is not a policy'],
  ['{\n"Policy": {}}', 2, 'must be spelt "policy"'],
  ['{\n"allowedFolders": []}', 2, 'does not belong here'],
  ['{"policy": {"pinUpstream": true},\n"policy": {}}', 2, 'appears twice'],
  ['{"version": 2}', 1, 'Upgrade'],
])('with no good value, %j fails closed', (text, line, cause) => {
  const { store } = storeWith(text);
  expect(store.current.policy).toEqual(CLOSED);
  expect(store.problems).toMatchObject([
    { severity: 'error', line, message: expect.stringContaining(cause) },
  ]);
});

test('a file that is deleted and comes back broken, or a dead link, does not drop the policy', () => {
  const { home, store } = storeWith({ policy: { allowRemoteSources: false } });
  rmSync(home.config);
  expect(store.current.policy.allowRemoteSources).toBe(true);
  write(home.config, '{');
  expect(store.current.policy).toEqual(CLOSED);
  rmSync(home.config);
  symlinkSync('gone.json', home.config);
  expect(store.current.policy).toEqual(CLOSED);
});

test('names the encoding of a UTF-16 file', () => {
  const { home, store } = storeWith();
  writeFileSync(home.config, Buffer.from('\ufeff{}', 'utf16le'));
  expect(store.failure?.message).toContain('Save it as UTF-8');
});

test('a write keeps unknown keys and a symlink, and refuses a bad value', async () => {
  const { home, store, saved } = storeWith();
  symlinkSync(
    write(join(home.root, 'real.json'), { theme: 'dark', machineProviders: { a: { note: 1 } } }),
    home.config,
  );
  await store.update((json) => setAt(json, ['machineProviders', 'a', 'enabled'], true));
  expect(await refusal(store.update((json) => setAt(json, ['providerDir'], 3)))).toContain('INVALID_INPUT');
  expect(JSON.parse(saved())).toEqual({
    version: 1,
    theme: 'dark',
    machineProviders: { a: { note: 1, enabled: true } },
  });
  expect(store.problems.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(lstatSync(home.config).isSymbolicLink()).toBe(true);
  expect(statSync(home.config).mode & 0o777).toBe(0o600);
});

test('writes from several processes at once are all kept', async () => {
  const { home, store } = storeWith();
  const writer = write(
    join(home.root, 'writer.mts'),
    `import { ConfigStore } from ${JSON.stringify(join(import.meta.dirname, 'store'))};
     const store = new ConfigStore(${JSON.stringify(home)});
     for (let n = 0; n < 30; n++) await store.update((json) => { (json.machineProviders ??= {})[process.argv[2] + n] = {}; });`,
  );
  await Promise.all(
    ['a', 'b', 'c'].map((name) => promisify(execFile)(process.execPath, ['--import', 'tsx', writer, name])),
  );
  expect(Object.keys(store.current.machineProviders)).toHaveLength(90);
});

test('any key can be set, read and removed without touching a prototype', () => {
  const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor'));
  fc.assert(
    fc.property(fc.array(key, { minLength: 1, maxLength: 4 }), (path) => {
      const json = {};
      setAt(json, path, 'value');
      expect(valueAt(JSON.parse(JSON.stringify(json)), path)).toBe('value');
      setAt(json, path, undefined);
      expect(JSON.stringify(json)).toBe('{}');
    }),
  );
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('a file that is cut short anywhere is refused with a line that it has', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), fc.nat(), (json, cut) => {
      const whole = JSON.stringify(json, null, 2);
      const text = whole.slice(0, cut % whole.length);
      expect(() => parseObject(text)).toThrow(
        expect.toSatisfy((error) => error instanceof JsonFileError && error.line <= text.split('\n').length),
      );
    }),
  );
  expect(() => parseObject('['.repeat(500_000))).toThrow('nested too deeply');
});

test.each([
  ['made just after the watch began', (path) => write(path, {})],
  ['that breaks the file', (path) => write(path, '{')],
  ['that makes the file unreadable', (path) => symlinkSync('nowhere', path)],
  [
    'that was undone after someone had read it',
    (path, store) => {
      write(path, { policy: CLOSED });
      expect(store.current.policy).toMatchObject(CLOSED);
      rmSync(path);
    },
  ],
])('a watcher hears once of a change %s', (_name, change) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { home, store } = storeWith();
  const changed = vi.fn();
  const stop = store.watch(changed);
  change(home.config, store);
  vi.advanceTimersByTime(1000);
  expect(changed).toHaveBeenCalledTimes(1);
  stop();
  rmSync(home.config, { force: true });
  vi.advanceTimersByTime(1000);
  expect(changed).toHaveBeenCalledTimes(1);
});
