import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addProvider, manifestFor, refusal, specFor, testMachine, write } from './testing/machine';
import { installBundle, readStamp } from './upstream';

const typesIn = (catalog) => catalog.listing().providers.map(({ type }) => type);

describe('origins', () => {
  test('a later origin shadows an earlier one, and the log says so', async () => {
    const { dir, home, lines, open } = testMachine();
    addProvider(join(dir, 'team'), 'built-in');
    addProvider(home.providers, 'built-in', { manifest: { name: 'Mine' } });
    const { info } = await open({ externalRoots: () => [{ source: 'team', dir: join(dir, 'team') }] });
    expect(info('built-in')).toMatchObject({
      name: 'Mine',
      origin: 'user',
      enabled: false,
      installed: null,
      shadows: [{ origin: 'upstream' }, { origin: 'external', source: 'team' }],
    });
    expect(lines).toContain('built-in (user) ⚠ OVERRIDES upstream');
  });

  test('nothing in external/ loads unless it is handed over, even through a link', async () => {
    const { home, open } = testMachine();
    const { dir, spec } = addProvider(join(home.external, 'team'), 'unapproved');
    const mine = addProvider(home.providers, 'mine');
    symlinkSync(dir, join(home.providers, 'cli/link'));
    symlinkSync(spec, join(mine.dir, 'spec.json'));
    const { catalog, info } = await open();
    expect(typesIn(catalog)).toEqual(['built-in', 'mine']);
    expect(info('mine').unavailable.message).toContain('leads into sources');
  });

  test('two sources that offer one type cannot be launched until one is chosen', async () => {
    const { dir, open } = testMachine();
    const roots = ['b', 'a'].map((source) => ({ source, dir: join(dir, source) }));
    for (const root of roots) addProvider(root.dir, 'tool', { spec: { spawn_args: [root.source] } });
    let choice;
    const { catalog, info, local } = await open({ externalRoots: () => roots, chosenSource: () => choice });
    await local.providers.setEnabled({ type: 'tool', enabled: true });
    expect(info('tool').conflict).toEqual(['a', 'b']);
    expect(catalog.specOf('tool')).toBeUndefined();
    expect(await refusal(catalog.resolveLaunch({ type: 'tool', cwd: dir }))).toMatch(
      /^PROVIDER_INVALID.*a and b/,
    );
    choice = 'a';
    await catalog.reload();
    expect((await catalog.resolveLaunch({ type: 'tool', cwd: dir })).args).toEqual(['a']);
  });

  test('a link may not lead out of a source', async () => {
    const { dir, open } = testMachine();
    mkdirSync(join(dir, 'team'));
    symlinkSync(addProvider(join(dir, 'elsewhere'), 'tool').dir, join(dir, 'team/tool'));
    const { catalog } = await open({ externalRoots: () => [{ source: 'team', dir: join(dir, 'team') }] });
    expect(typesIn(catalog)).toEqual(['built-in']);
    expect(catalog.listing().problems).toMatchObject([{ source: 'team', file: 'tool' }]);
  });

  test('providerDir replaces the user folder, and no-upstream neither seeds nor loads', async () => {
    const { dir, home, lines, open } = testMachine();
    addProvider(home.providers, 'default-folder');
    addProvider(join(dir, 'mine'), 'explicit');
    write(home.config, { providerDir: join(dir, 'mine'), providerSourceMode: 'no-upstream' });
    expect(typesIn((await open()).catalog)).toEqual(['explicit']);
    expect(existsSync(home.upstream)).toBe(false);
    expect(lines.join()).toContain('userDirSource: "explicit"');
  });
});

describe('scanning', () => {
  test('a bad provider hides no other, and each fault has its file, line and cause', async () => {
    const { home, open } = testMachine();
    const at = (path) => join(home.providers, path);
    addProvider(home.providers, 'good');
    addProvider(home.providers, 'good', { folder: 'a-copy' });
    addProvider(home.providers, 'built-in', { manifest: { sendDelayMs: 'slow' } });
    write(at('cli/provider.v1.json'), '{\n"type": tool}');
    write(at('cli/huge/provider.v1.json'), ' '.repeat(2 ** 20 + 1));
    write(at('cli/cased/Provider.v1.JSON'), manifestFor('cased'));
    write(at('cli/no-spec/provider.json'), manifestFor('no-spec', { binary: undefined }));
    addProvider(at('a/b/c/d/e'), 'too-deep');
    mkdirSync(at('cli/fifo'));
    execFileSync('mkfifo', [at('cli/fifo/provider.v1.json')]);
    symlinkSync(home.providers, at('cli/loop'));
    symlinkSync('self', at('cli/self'));
    for (const skipped of ['_drafts', '.git', 'examples']) addProvider(at(skipped), 'skipped');

    const { catalog, info } = await open();
    expect(typesIn(catalog)).toEqual(['built-in', 'good', 'no-spec']);
    expect(info('built-in').origin).toBe('upstream');
    const problems = catalog
      .listing()
      .problems.map(({ file, line, message }) => `${file}:${line ?? ''} ${message}`);
    expect(problems.sort()).toEqual(
      [
        /^a\/b\/c\/d\/e\/cli\/too-deep: Folders over 6 deep/,
        /^cli\/a-copy\/provider.v1.json: cli\/good\/provider.v1.json has the type "good" too/,
        /^cli\/built-in\/provider.v1.json:9 \/sendDelayMs: .* a number/,
        /^cli\/cased\/Provider.v1.JSON: Name this file exactly/,
        /^cli\/fifo\/provider.v1.json: This is not a regular file/,
        /^cli\/huge\/provider.v1.json: .* 1 MiB/,
        /^cli\/no-spec\/provider.json:1 no-spec has no spec/,
        /^cli\/provider.v1.json:2 Invalid JSON/,
        /^cli\/self: This link leads nowhere/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(await refusal(catalog.resolveLaunch({ type: 'huge', cwd: '/' }))).toMatch(
      /^PROVIDER_INVALID.*1 MiB/,
    );
  });

  test('v1 beats a legacy manifest, and a type may be any word', async () => {
    const { home, open } = testMachine();
    const { dir } = addProvider(home.providers, 'constructor');
    write(join(dir, 'provider.json'), manifestFor('legacy'));
    const { catalog, local } = await open();
    expect(typesIn(catalog)).toEqual(['built-in', 'constructor']);
    expect(await local.providers.setEnabled({ type: 'constructor', enabled: true })).toMatchObject({
      unavailable: null,
    });
  });

  test('stops at the limit of providers, and says so', async () => {
    const { home, open } = testMachine();
    for (let n = 0; n <= 2000; n++) {
      write(join(home.providers, `acp/p${n}/provider.v1.json`), manifestFor(`p${n}`, { category: 'acp' }));
    }
    const { providers, problems } = (await open()).catalog.listing();
    expect(providers.filter(({ origin }) => origin === 'user')).toHaveLength(2000);
    expect(problems).toMatchObject([{ message: expect.stringContaining('first 2000 providers') }]);
  });

  test('a spec keeps its identity until its own file changes', async () => {
    const { home, open } = testMachine();
    const files = addProvider(home.providers, 'tool');
    const { catalog, info } = await open();
    const spec = catalog.specOf('tool');
    let changes = 0;
    catalog.onChange(() => changes++);
    await catalog.reload();
    expect(changes).toBe(0);
    write(files.manifest, manifestFor('tool', { name: 'Renamed' }));
    await catalog.refresh();
    expect(catalog.specOf('tool')).toBe(spec);
    write(files.spec, specFor({ id: 'next' }));
    await catalog.refresh();
    expect([catalog.specOf('tool').id, changes]).toEqual(['next', 2]);
    rmSync(files.spec);
    await catalog.refresh();
    expect(info('tool').unavailable.message).toContain('has no spec');
  });
});

describe('the built-in bundle', () => {
  test('an edit needs a reload, and is overwritten when a daemon starts', async () => {
    const { home, open } = testMachine();
    const { catalog, info } = await open();
    addProvider(home.upstream, 'built-in', { manifest: { name: 'Edited' } });
    await catalog.refresh();
    expect(info('built-in').name).toBe('built-in');
    await catalog.reload();
    expect(info('built-in').name).toBe('Edited');
    expect((await open({ watch: true })).info('built-in').name).toBe('built-in');
  });

  test('a newer synced bundle stays, until the package passes it or the policy pins', async () => {
    const { dir, home, bundle, open } = testMachine();
    addProvider(join(dir, 'synced'), 'synced');
    const sync = () =>
      installBundle(
        home,
        { dir: join(dir, 'synced'), version: '1.5.0' },
        { from: 'relay', replaces: () => true },
      );
    await sync();
    write(home.config, '{ broken');
    expect(typesIn((await open({ watch: true })).catalog)).toEqual(['synced']);
    write(home.config, { policy: { pinUpstream: true } });
    expect(typesIn((await open()).catalog)).toEqual(['built-in']);
    write(home.config, {});
    await sync();
    expect(typesIn((await open({ bundle: { ...bundle, version: '1.10.0' } })).catalog)).toEqual(['built-in']);
    expect(readStamp(home)).toMatchObject({ version: 1, bundleVersion: '1.10.0', from: 'package' });
  });

  test('a swap that was interrupted gives the previous bundle back', async () => {
    const { dir, home, open } = testMachine();
    addProvider(join(dir, 'synced'), 'synced');
    await installBundle(
      home,
      { dir: join(dir, 'synced'), version: '2.0.0' },
      { from: 'relay', replaces: () => true },
    );
    renameSync(home.upstream, `${home.upstream}.old`);
    expect(typesIn((await open()).catalog)).toEqual(['synced']);
  });

  test('catalogs that open together all see it whole', async () => {
    const { open } = testMachine();
    for (const { catalog } of await Promise.all([open(), open(), open()]))
      expect(typesIn(catalog)).toEqual(['built-in']);
  });

  test('override copies a provider once', async () => {
    const { home, open } = testMachine();
    const { local, info } = await open();
    const { dir } = await local.providers.override({ type: 'built-in' });
    expect(dir).toBe(join(home.providers, 'cli/built-in'));
    expect(info('built-in')).toMatchObject({ origin: 'user', shadows: [{ origin: 'upstream' }] });
    write(join(dir, 'provider.v1.json'), 'half-edited');
    expect(await refusal(local.providers.override({ type: 'built-in' }))).toContain('already has');
    expect(readFileSync(join(dir, 'provider.v1.json'), 'utf8')).toBe('half-edited');
  });
});

describe('a provider directory that is set remotely', () => {
  test('what it adds or replaces, now or later, must be enabled again', async () => {
    const { dir, home, open } = testMachine();
    const chosen = join(dir, 'chosen');
    write(home.config, { machineProviders: { 'built-in': { enabled: true }, later: { enabled: true } } });
    addProvider(chosen, 'built-in');
    const { remote, catalog, info } = await open();
    expect(await remote.set_provider_source_config({ providerDir: chosen })).toMatchObject({
      userDir: chosen,
      userDirSource: 'explicit',
    });
    addProvider(chosen, 'later');
    for (const type of ['built-in', 'later']) {
      expect(await refusal(catalog.resolveLaunch({ type, cwd: dir }))).toMatch(/^PROVIDER_DISABLED/);
      expect(catalog.specOf(type)).toBeUndefined();
    }
    await remote.providers.setEnabled({ type: 'later', enabled: true });
    await remote.set_provider_source_config({ providerDir: chosen, providerSourceMode: 'no-upstream' });
    expect([info('later').enabled, info('built-in').enabled]).toEqual([true, false]);
    expect((await remote.set_provider_source_config({ providerDir: ' ' })).userDir).toBe(home.providers);
  });

  test('it may not lead into sources, uploads or sessions, nor out of the allowed folders', async () => {
    const { dir, home, open } = testMachine();
    mkdirSync(home.external);
    symlinkSync(home.external, join(dir, 'link'));
    write(home.config, { policy: { allowedFolders: [dir] } });
    const { remote, config } = await open();
    const set = (providerDir) => refusal(remote.set_provider_source_config({ providerDir }));
    const reserved = [
      join(dir, 'link/team'),
      `${home.providers}/../sessions`,
      join(home.root, 'uploads/x'),
      home.root,
    ];
    for (const providerDir of reserved) expect(await set(providerDir), providerDir).toMatch(/^FORBIDDEN/);
    expect(await set(`${dir}-other`)).toMatch(/^POLICY_FORBIDS/);
    expect(await set('relative')).toMatch(/^INVALID_INPUT/);
    expect(config.current.providerDir).toBeUndefined();
  });
});
