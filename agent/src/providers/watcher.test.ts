import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { watch } from 'chokidar';
import { expect, test } from 'vitest';
import { addProvider, manifestFor, specFor, testMachine, write } from './testing/machine';

/** Longer than the watcher's second look, so that only a new event can explain the next change. */
const settle = () => new Promise((resolve) => setTimeout(resolve, 300));

async function watching(options = {}) {
  const machine = testMachine();
  const files = addProvider(machine.home.providers, 'tool');
  const opened = await machine.open({ watch: true, ...options });
  await expect.poll(() => machine.lines).toContain(`Hot-reload watcher active: ${machine.home.providers}`);
  await settle();
  /** Waits for a provider's name, and then shows that its files are watched. */
  async function follows(type, manifest) {
    await expect.poll(() => opened.info(type)?.name).toBe(type);
    await settle();
    write(manifest, manifestFor(type, { name: 'Edited' }));
    await expect.poll(() => opened.info(type)?.name).toBe('Edited');
  }
  return { ...machine, ...opened, files, follows };
}

test.each([
  ['writes in place', write],
  ['renames over', (path, json) => renameSync(write(`${path}.tmp`, json), path)],
  ['truncates, then writes', (path, json) => write(path, '') && setTimeout(write, 40, path, json)],
  ['deletes, then creates', (path, json) => rmSync(path) ?? setTimeout(write, 20, path, json)],
  ['moves the old file away', (path, json) => renameSync(path, `${path}~`) ?? write(path, json)],
])('follows an editor that %s, save after save', async (_, save) => {
  const { files, info, catalog, lines } = await watching();
  for (const name of ['One', 'Two']) {
    save(files.manifest, manifestFor('tool', { name }));
    await expect.poll(() => info('tool')?.name).toBe(name);
    await settle();
  }
  save(files.spec, specFor({ id: 'saved' }));
  await expect.poll(() => catalog.specOf('tool')?.id).toBe('saved');
  expect(lines).toContain('File changed: provider.v1.json, reloading...');
  expect(catalog.listing().problems).toEqual([]);
});

test('a broken save keeps the last good version and says where it broke', async () => {
  const { files, info, catalog, lines } = await watching();
  const spec = catalog.specOf('tool');
  write(files.spec, specFor({ binary: 3 }));
  await expect.poll(() => info('tool').stale).toBe(true);
  expect(catalog.specOf('tool')).toBe(spec);
  expect(lines).toContainEqual(
    expect.stringMatching(/^⚠ cli\/tool\/specs\/default.json:4: \/binary: .*last good/),
  );
  write(files.manifest, '{\n\n,');
  await expect.poll(() => catalog.listing().problems).toMatchObject([{ type: 'tool', line: 3 }]);
  write(files.manifest, manifestFor('tool'));
  write(files.spec, specFor());
  await expect.poll(() => info('tool').stale).toBe(false);
});

test.each([
  ['moved', renameSync],
  ['symlinked', symlinkSync],
])('a folder that is %s in is loaded, watched, and dropped when it goes', async (_, place) => {
  const { dir, home, info, follows } = await watching();
  const target = join(home.providers, 'cli/new');
  place(addProvider(join(dir, 'elsewhere'), 'new').dir, target);
  await follows('new', join(target, 'provider.v1.json'));
  renameSync(target, join(dir, 'gone'));
  await expect.poll(() => info('new')).toBeUndefined();
});

test("a provider's folder that is replaced whole is still watched", async () => {
  const { home, files, follows, info } = await watching();
  rmSync(files.dir, { recursive: true });
  addProvider(home.providers, 'next', { folder: 'tool' });
  await follows('next', files.manifest);
  expect(info('tool')).toBeUndefined();
});

test('the user folder can be removed and made again', async () => {
  const { home, follows, info } = await watching();
  rmSync(home.providers, { recursive: true });
  await follows('again', addProvider(home.providers, 'again').manifest);
  expect([info('tool'), info('built-in').origin]).toEqual([undefined, 'upstream']);
});

test('a hand-edited providerDir is followed, though it is missing at first and then a link that moves', async () => {
  const { dir, home, catalog, follows } = await watching();
  const link = join(dir, 'not/yet/link');
  write(home.config, { providerDir: link });
  await expect.poll(() => catalog.listing().userDir).toBe(link);
  mkdirSync(join(dir, 'not/yet'), { recursive: true });
  for (const type of ['first', 'second']) {
    const { manifest } = addProvider(join(dir, type), type);
    symlinkSync(join(dir, type), `${link}.new`);
    renameSync(`${link}.new`, link);
    await follows(type, manifest);
  }
});

test('falls back to polling when the system is out of watches, and says so', async () => {
  const startWatching = (dir, options) => {
    if (options.backend === 'polling') return watch(dir, options);
    const stub = watch([]);
    setImmediate(() => stub.emit('error', Object.assign(new Error('no watches'), { code: 'ENOSPC' })));
    return stub;
  };
  const { catalog, lines, files, follows } = await watching({ startWatching });
  await follows('tool', files.manifest);
  expect(catalog.listing().watcher).toBe('polling');
  expect(lines).toContainEqual(expect.stringMatching(/ENOSPC.*polling/));
});

test('a subscriber gets the listing, and then each change', async () => {
  const { remote, home } = await watching();
  const listings = (await remote.providers.watch())[Symbol.asyncIterator]();
  expect((await listings.next()).value.providers).toHaveLength(2);
  addProvider(home.providers, 'new');
  expect((await listings.next()).value.providers).toHaveLength(3);
  await listings.return();
});
