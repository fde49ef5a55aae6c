import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addAdapter, removeAdapter } from './manage';
import { machineWith, sourceOf, writePackage } from './testing/adapters';

test('adds, upgrades and removes a package, and a failed upgrade leaves the last one', async () => {
  const machine = await machineWith();
  const folder = join(machine.dir, 'my adapter');
  const ran = join(machine.dir, 'script-ran');
  const add = async (parts, json, options = {}) => {
    writePackage(folder, 'demo', sourceOf('demo', parts), { name: '@team/demo', ...json });
    const added = await addAdapter(machine, ` ${folder} `, options);
    await machine.providers.reload();
    return added;
  };
  const hooks = { postinstall: `touch "${ran}"`, prepare: `touch "${ran}"` };
  // A peer that no registry has: npm must not go looking for it.
  expect(await add({}, { scripts: hooks, peerDependencies: { '@drover/agent': '*' } })).toMatchObject([
    { id: 'demo', enabled: false, package: { name: '@team/demo', version: '1.0.0' } },
  ]);
  expect(existsSync(ran)).toBe(false);
  await machine.enable('demo');

  await expect(add({ manifest: "plugin_api_version: '2.0'" }, { version: '2.0.0' })).rejects.toMatchObject({
    code: 'ADAPTER_API_INCOMPATIBLE',
  });
  await (await machine.launch('demo')).tell('hello');
  expect(await add({}, { version: '1.1.0' })).toMatchObject([
    { enabled: true, package: { version: '1.1.0' } },
  ]);

  await expect(add({}, { name: 'rival' })).rejects.toMatchObject({ code: 'ADAPTER_ID_CONFLICT' });
  await add({}, { name: 'rival' }, { force: true });
  await machine.secrets.set('team/key', 'a value', ['demo', 'another']);
  await removeAdapter(machine, 'Demo');
  expect(machine.secrets.list()).toMatchObject([{ adapters: ['another'] }]);
  await machine.providers.reload();
  expect(machine.providers.adapters.packages).toMatchObject([
    { id: 'demo', package: { name: 'rival' }, fault: null, enabled: false },
  ]);
  expect(readdirSync(machine.home.adapters)).toEqual(['rival']);
});

test.each(['./missing', 'missing/folder', 'missing.tgz', '--global', ' '])(
  '"%s" is not sent to npm',
  async (spec) => {
    await expect(addAdapter(await machineWith(), spec, {})).rejects.toMatchObject({
      code: 'ADAPTER_INSTALL_FAILED',
      message: expect.stringContaining('There is no file or folder'),
    });
  },
);
