import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addProvider, refusal, scratch, script, write } from '../providers/testing/machine';
import { readSnapshot, writeSnapshot } from './snapshots';
import { sourceMachine } from './testing/machine';
import { isolateGit, repository, serve } from './testing/repository';

isolateGit();
const name = '@acme-providers';

test('nothing loads or runs before approval, and a provider is then still off', async () => {
  const marker = join(scratch(), 'ran');
  const compatibility = [{ ideVersion: '>=1.0.0', spec: 'specs/default.json' }];
  const repo = repository('tool', { manifest: { compatibility }, spec: { binary: './run' } });
  script(join(repo.dir, 'cli/tool/run'), `touch ${marker}; echo 1.0.0`);
  write(join(repo.dir, 'cli/broken/provider.v1.json'), '{');
  const commit = repo.commit();
  const machine = await sourceMachine();
  addProvider(join(machine.home.external, 'by-hand'), 'stray');

  const review = await machine.review({ url: repo.url });
  expect(review).toMatchObject({ name, commit, baseCommit: null, scripts: [{ path: 'cli/tool/run' }] });
  expect(review.problems).toMatchObject([{ severity: 'error', file: 'cli/broken/provider.v1.json' }]);
  expect((await machine.catalog.reload()).providers.map(({ type }) => type)).toEqual(['built-in']);

  repo.release('2');
  expect(await machine.local.approve(review)).toMatchObject({ commit, providers: ['tool'] });
  expect(machine.info('tool')).toMatchObject({
    origin: 'external',
    source: name,
    version: '1',
    enabled: false,
  });
  expect(existsSync(marker)).toBe(false);
  expect((await machine.catalog.detect('tool')).version).toBe('1.0.0');
  expect(machine.info('stray')).toBeUndefined();
  expect(await refusal(machine.review({ url: repo.url, name: 'by-hand' }))).toMatch(/^NAME_TAKEN/);
});

test('an update is a diff, a rollback needs no repository, and removal leaves nothing', async () => {
  const repo = repository();
  const machine = await sourceMachine();
  await machine.add({ url: repo.url });
  repo.release('2', { spec: { spawn_args: ['--new'] } });
  const review = await machine.review({ name });
  expect(review.baseCommit).toBe(repo.first);
  expect(review.providers[0].facts).toContainEqual(
    expect.objectContaining({ value: 'sh --new', before: 'sh' }),
  );
  await machine.local.approve(review);
  const manifest = join(machine.home.external, name, 'cli/tool/provider.v1.json');
  expect(JSON.parse(readFileSync(manifest, 'utf8')).providerVersion).toBe('2');

  rmSync(repo.dir, { recursive: true });
  expect(await refusal(machine.review({ name }))).toMatch(/^SOURCE_UNREACHABLE/);
  const restarted = await sourceMachine(machine.files);
  expect(restarted.info('tool').version).toBe('2');
  expect((await restarted.local.rollback({ name })).commit).toBe(repo.first);
  expect(restarted.info('tool').version).toBe('1');
  expect(await refusal(restarted.local.rollback({ name }))).toMatch(/no earlier version/);

  await restarted.local.remove({ name });
  expect(restarted.info('tool')).toBeUndefined();
  expect(readdirSync(machine.home.external)).toEqual(['.store']);
  expect(readdirSync(join(machine.home.external, '.store/checkouts'))).toEqual([]);
});

test('an approval of anything but what was reviewed is refused', async () => {
  const machine = await sourceMachine();
  const review = await machine.review({ url: repository().url });
  for (const change of [{ digest: '0'.repeat(64) }, { commit: '0'.repeat(40) }])
    expect(await refusal(machine.local.approve({ ...review, ...change }))).toMatch(/^SOURCE_REVIEW_STALE/);
  const file = machine.store.snapshotFile(review.digest);
  const tree = await readSnapshot(file);
  tree.files[0].executable = true;
  await writeSnapshot(file, tree);
  expect(await refusal(machine.local.approve(review))).toMatch(/^SOURCE_REVIEW_STALE/);
  expect(machine.info('tool')).toBeUndefined();
});

test('a review says plainly that an enabled provider is replaced', async () => {
  const machine = await sourceMachine();
  write(machine.home.config, { machineProviders: { 'built-in': { enabled: true } } });
  const { warnings } = await machine.review({ url: repository('built-in').url });
  expect(warnings).toEqual([
    expect.stringMatching(/built-in is already enabled on this machine.*replaces the built-in/),
  ]);
});

test('only a stored choice settles a conflict', async () => {
  const machine = await sourceMachine();
  await machine.add({ url: repository().url, name: 'a' });
  const rival = repository();
  expect(await refusal(machine.review({ url: rival.url, name: 'a' }))).toMatch(/^NAME_TAKEN/);
  const review = await machine.review({ url: rival.url, name: 'b' });
  expect(review.providers[0].overlaps).toMatchObject([{ relation: 'conflictsWith', source: 'a' }]);
  await machine.local.approve(review);
  expect(machine.info('tool').conflict).toEqual(['a', 'b']);

  expect(await refusal(machine.local.choose({ type: 'tool', source: 'c' }))).toMatch(/Choose a or b/);
  await machine.local.choose({ type: 'tool', source: 'a' });
  expect((await sourceMachine(machine.files)).info('tool')).toMatchObject({ source: 'a', conflict: null });
  expect((await machine.local.list()).conflicts).toEqual([
    { type: 'tool', sources: ['a', 'b'], chosen: 'a' },
  ]);
});

test('policy refuses every remote change, and no local one', async () => {
  const { url } = repository();
  const machine = await sourceMachine();
  write(machine.home.config, { policy: { allowRemoteSources: false } });
  const review = await machine.review({ url });
  await machine.local.approve(review);
  const { remote } = machine;
  const calls = [
    machine.review({ url }, remote),
    remote.approve(review),
    remote.rollback({ name }),
    remote.remove({ name }),
    remote.choose({ type: 'tool', source: name }),
  ];
  for (const outcome of await Promise.all(calls.map(refusal))) expect(outcome).toMatch(/^POLICY_FORBIDS/);
  expect(await remote.list()).toMatchObject({ allowRemoteSources: false, sources: [{ name }] });
});

test('a damaged state file loads nothing and is not overwritten', async () => {
  const { url } = repository();
  const machine = await sourceMachine();
  await machine.add({ url });
  const file = write(join(machine.home.external, '.store/state.json'), { format: 2 });
  await machine.catalog.reload();
  expect(machine.info('tool')).toBeUndefined();
  expect(await refusal(machine.local.remove({ name }))).toMatch(/^CONFIG_INVALID/);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ format: 2 });
});

test('kill -9 during a fetch leaves the previous version whole, and the next update works', async () => {
  const repo = repository();
  const server = await serve(repo);
  const machine = await sourceMachine();
  await machine.add({ url: server.url, name });
  repo.release('2');

  server.stalls = true;
  const main = join(import.meta.dirname, '../cli/main.ts');
  const env = { ...process.env, DROVER_HOME: machine.home.root };
  const cli = spawn(process.execPath, ['--import', 'tsx', main, 'source', 'update', '--yes'], {
    env,
    stdio: 'ignore',
  });
  onTestFinished(() => void cli.kill('SIGKILL'));
  await expect.poll(() => server.stalled.length, { timeout: 50_000 }).toBe(1);
  cli.kill('SIGKILL');
  await once(cli, 'exit');
  server.stalled[0].destroy();
  server.stalls = false;

  const restarted = await sourceMachine(machine.files);
  expect(restarted.info('tool')).toMatchObject({ version: '1', stale: false });
  await restarted.add({ name });
  expect(restarted.info('tool').version).toBe('2');
  expect(readdirSync(join(machine.home.external, '.store/scratch'))).toEqual([]);
});
