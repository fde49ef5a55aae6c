import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkoutAt, refusal, useGitMachine } from '../git/testing/machine';

const machine = useGitMachine();
const get = (input) => machine.client.changes.get.query(input);
const diff = (ref, path) => machine.client.changes.diff.query({ ...ref, path });
const hunks = async (ref, path) => (await diff(ref, path)).hunks.trimEnd();
const byPath = ({ files }) => Object.fromEntries(files.map((file) => [file.path, file]));
const commit = (ref, paths, more = {}) =>
  machine.client.changes.commit.mutate({ ...ref, commitId: newId(), message: 'Save', paths, ...more });
const push = (ref, more = {}) => machine.client.changes.push.mutate({ ...ref, pushId: newId(), ...more });
const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join('');
const sessionIn = (files?) => machine.start(machine.repository(files).dir);

/** Resolves, at the first list, to a function that gives the latest. */
async function watch(input) {
  let latest;
  const watching = machine.client.changes.watch.subscribe(input, { onData: (changes) => (latest = changes) });
  onTestFinished(() => watching.unsubscribe());
  await expect.poll(() => latest).toBeDefined();
  return () => latest;
}

describe('the diff', () => {
  test('has every kind of file, and all of them can be committed', async () => {
    const { ref, dir, ...repo } = await sessionIn({
      'edited.txt': 'one\r\n-- two\r\n',
      'old name.txt': numbered(20),
      'gone.txt': 'gone\n',
      'run.sh': 'true\n',
      'grown.txt': 'small\n',
      'now-link': 'file\n',
      '.env': 'KEY=old\n',
    });
    const odd = ['--output=x', ':(top)*', 'new\nline\t"quoted"', '<img src=x>', '日本語/ü.txt', '__proto__'];
    repo.write({
      'edited.txt': 'one\r\n++ two\r\n',
      'logo.png': Buffer.from([137, 0, 1]),
      empty: '',
      'huge.log': '',
      'long.txt': numbered(6000, 'wide '.repeat(20)),
    });
    for (const name of odd) writeFileSync(join(dir, name.replace('/', '-')), `in ${name.length}\n`);
    writeFileSync(Buffer.from(`${dir}/caf\xe9`, 'latin1'), 'latin\n');
    renameSync(join(dir, 'old name.txt'), join(dir, 'new name.txt'));
    repo.write({ 'new name.txt': `${numbered(20)}more\n`, '.gitignore': '.env\n', '.env': 'KEY=secret\n' });
    repo.git('rm', '--cached', '.env');
    for (const name of ['gone.txt', 'now-link']) rmSync(join(dir, name));
    writeFileSync(join(dir, '../outside'), 'private\n');
    for (const name of ['link', 'now-link']) symlinkSync('../outside', join(dir, name));
    for (const name of ['huge.log', 'grown.txt']) truncateSync(join(dir, name), 3_000_000);
    chmodSync(join(dir, 'run.sh'), 0o755);
    repo.git('init', '--quiet', 'vendored');

    const files = byPath((await watch(ref))());
    expect(files).toMatchObject({
      'edited.txt': { status: 'modified', added: 1, removed: 1 },
      'new name.txt': { status: 'renamed', from: 'old name.txt', added: 1, removed: 0 },
      'gone.txt': { status: 'deleted', removed: 1 },
      'logo.png': { status: 'untracked', kind: 'binary', bytes: 3 },
      'huge.log': { status: 'untracked', kind: 'large', bytes: 3_000_000 },
      'grown.txt': { status: 'modified', kind: 'large' },
      empty: { status: 'untracked', kind: 'text', added: 0 },
      link: { kind: 'symlink' },
      'run.sh': { executable: true },
      'vendored/': { kind: 'repository' },
    });
    const paths = [
      'edited.txt',
      'new name.txt',
      '.env',
      'link',
      'now-link',
      'caf\\xe9',
      ...odd.map((name) => name.replace('/', '-')),
    ];
    expect(await Promise.all(paths.map((path) => hunks(ref, path)))).toEqual([
      '@@ -1,2 +1,2 @@\n one\r\n--- two\r\n+++ two',
      expect.stringMatching(/^@@ -18,3 \+18,4 @@.*\n line 17\n line 18\n line 19\n\+more$/),
      '@@ -1 +0,0 @@\n-KEY=old',
      '@@ -0,0 +1 @@\n+../outside\n\\ No newline at end of file',
      '@@ -1 +0,0 @@\n-file\n@@ -0,0 +1 @@\n+../outside\n\\ No newline at end of file',
      '@@ -0,0 +1 @@\n+latin',
      ...odd.map((name) => `@@ -0,0 +1 @@\n+in ${name.length}`),
    ]);
    expect((await diff(ref, 'long.txt')).truncated).toBe(true);
    expect(await refusal(diff(ref, '../outside'))).toMatchObject({ code: 'CHANGES_STALE' });

    await commit(
      ref,
      Object.keys(files).filter((path) => path !== 'vendored/'),
    );
    expect(repo.git('status', '--short', '--ignored')).toBe('?? vendored/\n!! .env');
  });

  test('leaves the index alone, and runs none of the programs that the repository names', async () => {
    const { ref, dir, ...repo } = await sessionIn({
      '.gitattributes': '*.txt diff=spy\n',
      'a.txt': 'a\n',
      'touched.txt': 't\n',
    });
    const ran = join(dir, '../ran');
    repo.hook('post-index-change', `touch ${ran}`);
    for (const key of ['diff.external', 'diff.spy.command', 'diff.spy.textconv', 'core.fsmonitor'])
      repo.git('config', key, join(dir, '.git/hooks/post-index-change'));
    repo.git('config', 'color.ui', 'always');
    repo.write({ 'a.txt': 'b\n', 'new.txt': 'new\n' });
    utimesSync(join(dir, 'touched.txt'), 1, 1);
    const index = readFileSync(join(dir, '.git/index'));

    expect(Object.keys(byPath(await get(ref)))).toEqual(['a.txt', 'new.txt']);
    repo.write({ '.git/index.lock': '' });
    expect(await hunks(ref, 'a.txt')).toBe('@@ -1 +1 @@\n-a\n+b');
    expect([existsSync(ran), readFileSync(join(dir, '.git/index')).equals(index)]).toEqual([false, true]);
  });

  test('follows a worktree from where it left its base', async () => {
    const repo = machine.repository({ 'a.txt': 'a\n' });
    const { ref, ...tree } = await machine.start(repo.dir, { worktree: { branch: 'topic' } });
    tree.commit({ 'committed.txt': 'c\n' });
    repo.commit({ 'on-main.txt': 'm\n' });
    tree.write({ 'a.txt': 'b\n' });
    const latest = await watch({ ...ref, scope: 'branch' });
    expect(latest()).toMatchObject({
      branch: 'topic',
      base: { name: 'main', commits: 1 },
      uncommitted: 1,
      files: [{ path: 'a.txt' }, { path: 'committed.txt', status: 'added' }],
    });

    const { version } = latest().files[0];
    tree.write({ 'a.txt': 'c\n' });
    await expect.poll(() => latest().files[0].version).not.toBe(version);
    expect((await get(ref)).files).toMatchObject([{ path: 'a.txt' }]);
  });

  test('of a submodule has a new version at each of its commits', async () => {
    const { ref, dir, ...repo } = await sessionIn();
    repo.git('init', '--quiet', 'library');
    const library = checkoutAt(join(dir, 'library'));
    library.commit({ 'a.txt': 'first\n' });
    repo.commit({});
    const versionAt = async (content) => {
      library.commit({ 'a.txt': content });
      return byPath(await get(ref)).library.version;
    };
    expect(await versionAt('second\n')).not.toBe(await versionAt('third\n'));
  });

  test('of thousands of files is cut off, with the tracked ones kept', async () => {
    const { ref, write } = await sessionIn({ 'z.txt': 'z\n' });
    write({
      'z.txt': 'edited\n',
      ...Object.fromEntries(
        Array.from({ length: LIMITS.changedFiles + 9 }, (_, index) => [`many/${index}`, '']),
      ),
    });
    const { files, omitted } = await get(ref);
    expect([files.length, files.at(-1).path, omitted]).toEqual([LIMITS.changedFiles, 'z.txt', 10]);
  });

  test("never has Drover's own files, or what is untracked in a home folder", async () => {
    const outer = checkoutAt(machine.dir);
    const { ref } = await machine.start(machine.dir);
    expect(await refusal(get(ref))).toMatchObject({ code: 'NOT_A_REPOSITORY' });
    outer.git('init', '--quiet');
    const { HOME } = process.env;
    onTestFinished(() => {
      vi.stubEnv('HOME', HOME);
      rmSync(join(machine.dir, '.git'), { recursive: true });
    });
    const paths = Object.keys(byPath(await get(ref)));
    expect([paths.includes('gitconfig'), paths.filter((path) => path.startsWith('home/'))]).toEqual([
      true,
      [],
    ]);
    vi.stubEnv('HOME', machine.dir);
    expect(await get(ref)).toMatchObject({ files: [], hidesUntracked: true });
  });
});

describe('a commit', () => {
  test('can be the first, has only the chosen files, and is made once however often it is asked for', async () => {
    const { ref, ...repo } = await sessionIn();
    repo.write({ 'chosen.txt': 'one\n', 'staged.txt': 'staged\n', 'other.txt': 'other\n' });
    repo.git('add', 'staged.txt');
    expect(await hunks(ref, 'staged.txt')).toBe('@@ -0,0 +1 @@\n+staged');
    const save = () =>
      commit(ref, ['chosen.txt'], { commitId: 'c1', message: '\ufeff--amend\r\n\r\n#12 is fixed \r\n' });
    const made = await Promise.all([save(), save()]);
    expect(repo.git('diff-files', '--name-only')).toBe('');
    expect(repo.git('status', '--short')).toBe('A  staged.txt\n?? other.txt');
    repo.write({ 'chosen.txt': 'two\n' });
    // As if the daemon had stopped before it updated the index.
    repo.git('update-index', '--force-remove', 'chosen.txt');
    await machine.restart();

    expect([...made, await save()]).toEqual(Array(3).fill({ commit: repo.git('rev-parse', 'HEAD') }));
    expect(repo.git('diff', '--cached', '--name-only')).toBe('staged.txt');
    expect(repo.git('log', '--name-only', '--format=%ae %B')).toBe(
      'owner@example.com --amend\n\n#12 is fixed\n\n\nchosen.txt',
    );
  });

  test('that is refused says why, and stages nothing', async () => {
    const { ref, dir, ...repo } = await sessionIn({ 'a.txt': 'a\n' });
    repo.write({ 'new.txt': 'new\n' });
    expect(await refusal(commit(ref, ['a.txt']))).toMatchObject({ code: 'CHANGES_STALE' });
    machine.setIdentity(false);
    const anonymous = await refusal(commit(ref, ['new.txt']));
    machine.setIdentity();
    expect(anonymous.code).toBe('GIT_NO_IDENTITY');

    repo.hook(
      'pre-commit',
      'test -e .git/index.lock && echo locked; echo "$PWD/new.txt: missing semicolon"; read answer </dev/tty 2>/dev/null',
    );
    const { code, message } = await refusal(commit(ref, ['new.txt']));
    expect([code, message.split('\n')[1]]).toEqual(['GIT_HOOK_FAILED', '…/new.txt: missing semicolon']);
    expect(repo.git('status', '--short')).toBe('?? new.txt');

    // The agent commits while the hook runs.
    repo.hook('pre-commit', 'git update-ref HEAD $(git commit-tree -p HEAD -m Meanwhile HEAD^{tree})');
    expect(await refusal(commit(ref, ['new.txt']))).toMatchObject({ code: 'GIT_BUSY' });
    expect(repo.git('log', '--format=%s')).toBe('Meanwhile\nFirst');

    rmSync(join(dir, '.git/hooks/pre-commit'));
    repo.git('checkout', '--quiet', '-b', 'side');
    repo.commit({ 'a.txt': 'side\n' });
    repo.git('checkout', '--quiet', 'main');
    repo.commit({ 'a.txt': 'main\n' });
    expect(() => repo.git('merge', 'side')).toThrow();
    expect(byPath(await get(ref))['a.txt'].status).toBe('conflicted');
    expect(await hunks(ref, 'a.txt')).toContain('+<<<<<<< HEAD');
    expect(await refusal(commit(ref, ['new.txt']))).toMatchObject({ code: 'GIT_BUSY' });
  });
});

test('a push goes to the branch of its own name, is never forced, and says why it failed', async () => {
  const repo = machine.repository({ 'a.txt': 'a\n' });
  const { ref, ...tree } = await machine.start(repo.dir, { worktree: { branch: 'topic' } });
  const first = tree.commit({ 'b.txt': 'b\n' });
  const failure = async (more?) => {
    const { code, message } = await refusal(push(ref, more));
    expect(message).not.toContain(machine.dir);
    return `${code} ${message}`;
  };
  expect(await failure()).toMatch(/^GIT_NO_REMOTE/);

  const remote = checkoutAt(join(repo.dir, '../remote.git'));
  repo.git('init', '--quiet', '--bare', remote.dir);
  repo.git('remote', 'add', 'origin', remote.dir);
  repo.git('config', 'remote.origin.push', '+refs/heads/topic:refs/heads/main');
  expect(await failure({ commit: repo.git('rev-parse', 'main') })).toMatch(/^CHANGES_STALE/);
  expect(await push(ref, { pushId: 'p1', commit: first })).toEqual({
    remote: 'origin',
    branch: 'topic',
    upToDate: false,
  });
  expect(await get(ref)).toMatchObject({ unpushed: 0, upstream: { name: 'origin/topic' } });
  expect((await push(ref)).upToDate).toBe(true);

  tree.commit({ 'c.txt': 'c\n' });
  await push(ref, { pushId: 'p1', commit: first });
  repo.hook('pre-push', 'echo tests fail; exit 1');
  expect(await failure()).toMatch(/^GIT_HOOK_FAILED.*tests fail/s);
  repo.hook('pre-push', 'head -c 20000000 /dev/zero');
  expect(await failure()).toMatch(/^GIT_FAILED.*printed too much/);
  repo.hook('pre-push', 'true');
  remote.write({ 'hooks/pre-receive': '#!/bin/sh\necho protected branch; exit 1\n' }, 0o755);
  expect(await failure()).toMatch(/^GIT_PUSH_REJECTED.*protected branch/s);
  rmSync(join(remote.dir, 'hooks/pre-receive'));
  tree.git('reset', '--hard', 'main');
  tree.commit({ 'rewritten.txt': 'r\n' });
  expect(await failure()).toMatch(/^GIT_PUSH_REJECTED.*never forces/);
  expect(remote.git('for-each-ref', '--format=%(refname) %(objectname)')).toBe(`refs/heads/topic ${first}`);

  const server = createServer((_, response) =>
    response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end(),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  repo.git('remote', 'set-url', 'origin', `http://127.0.0.1:${server.address().port}/shop.git`);
  expect(await failure()).toMatch(/^GIT_AUTH_FAILED/);
});
