import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { runOrThrow } from '../cli/testing/run';
import { addProviderCommands } from '../providers/commands';
import { refusal, scratch, script, write } from '../providers/testing/machine';
import { addSourceCommands } from './commands';
import { isolateGit, repository } from './testing/repository';

isolateGit();
beforeEach(() => {
  const home = scratch();
  vi.stubEnv('DROVER_HOME', home);
  write(join(home, 'config.json'), { providerSourceMode: 'no-upstream' });
});

/** Runs a command with no daemon and no terminal. */
const drover = (...args) => runOrThrow([addProviderCommands, addSourceCommands], args);

const versions = async () =>
  (await drover('provider', 'list', '--json')).json().map(({ version }) => version);

test('add, update, rollback and remove work with no daemon', async () => {
  const repo = repository('tool', { spec: { env: { MODE: 'fast' } } });
  script(join(repo.dir, 'cli/tool/run.sh'), 'echo \x1b[2Jhello');
  repo.commit();
  const shown = await drover('source', 'add', repo.dir);
  expect(shown.text).toContain('+ Environment: MODE=fast');
  expect(shown.text).toContain('│ echo �[2Jhello');
  expect([shown.exitCode, await versions()]).toEqual([1, []]);

  const [, digest] = /--approve (\w+)/.exec(shown.text);
  expect(await refusal(drover('source', 'add', repo.dir, '--approve', '0'.repeat(64)))).toMatch(
    /^SOURCE_REVIEW_STALE/,
  );
  expect((await drover('source', 'add', repo.dir, '--approve', digest)).text).toContain(
    'drover provider enable tool',
  );
  expect((await drover('source', 'update')).text).toContain('up to date');

  const commit = repo.release('2');
  expect((await drover('source', 'update', '--yes', '--json')).json()).toMatchObject([
    { status: 'live', commit },
  ]);
  expect(await versions()).toEqual(['2']);
  await drover('source', 'rollback', ' @Acme-Providers ');
  expect(await versions()).toEqual(['1']);
  await drover('source', 'remove', '@acme-providers');
  expect((await drover('source', 'list', '--json')).json()).toEqual([]);
});

test('list names a conflict, and choose settles it', async () => {
  const { url } = repository();
  for (const name of ['a', 'b']) await drover('source', 'add', url, '--name', name, '--yes');
  expect((await drover('source', 'list')).text).toContain('a and b each offer tool');
  await drover('source', 'choose', 'tool', 'a');
  expect((await drover('provider', 'list', '--json')).json()).toMatchObject([
    { source: 'a', conflict: null },
  ]);
});

test('a password in a URL is refused and not repeated', async () => {
  const outcome = await refusal(drover('source', 'add', 'https://owner:dummy@localhost/a.git'));
  expect(outcome).toMatch(/^INVALID_INPUT: url: Credentials/);
  expect(outcome).not.toContain('dummy');
});
