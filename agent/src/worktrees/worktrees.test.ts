import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, useGitMachine } from '../git/testing/machine';

const machine = useGitMachine();
const branches = (repo) => repo.git('branch', '--format=%(refname:short)').split('\n');
const checkouts = (repo) => repo.git('worktree', 'list').split('\n').length;
const losses = async (input) => (await machine.client.worktrees.inspect.query(input)).losses;
const remove = (input) => machine.client.worktrees.remove.mutate(input);

async function ended(repo, worktree = {}) {
  const session = await machine.start(repo.dir, { worktree });
  await machine.client.sessions.stop.mutate(session.ref);
  return session;
}

test('each launch gets one worktree, in which it can be resumed under the policy of its repository', async () => {
  const repo = machine.repository({ 'web/app.js': 'one\n' });
  const folder = join(repo.dir, 'web');
  onTestFinished(() => machine.setPolicy());
  machine.setPolicy({ allowedFolders: [folder] });
  expect(await refusal(machine.start(folder, { worktree: {} }))).toMatchObject({ code: 'POLICY_FORBIDS' });

  machine.setPolicy({ allowedFolders: [repo.dir] });
  const launch = (sessionId) =>
    machine.start(folder, { sessionId, title: 'Fix the Café’s menu!', worktree: {} });
  const [first, retried, second] = await Promise.all(['a1', 'a1', 'a2'].map(launch));
  expect(retried.dir).toBe(first.dir);
  expect(branches(repo)).toEqual(['drover/fix-the-cafe-s-menu-a1', 'drover/fix-the-cafe-s-menu-a2', 'main']);
  first.write({ 'app.js': 'two\n' });
  expect([folder, second.dir].map((dir) => readFileSync(join(dir, 'app.js'), 'utf8'))).toEqual([
    'one\n',
    'one\n',
  ]);
  expect(await machine.client.folders.recent.query()).toEqual([folder]);

  await machine.client.sessions.stop.mutate(first.ref);
  await machine.restart();
  const { sessions } = machine.client;
  const resume = () => sessions.resume.mutate({ ...first.ref, resumeId: 'r1' });
  machine.setPolicy({ allowedFolders: [join(machine.dir, 'elsewhere')] });
  expect(await refusal(resume())).toMatchObject({ code: 'POLICY_FORBIDS' });
  machine.setPolicy({ allowedFolders: [repo.dir] });
  await resume();
  await expect
    .poll(async () => (await sessions.screen.query(first.ref)).text.replaceAll('\n', ''))
    .toContain(first.dir);
  expect(await refusal(remove(second.ref))).toMatchObject({ code: 'WORKTREE_IN_USE' });
});

test('a launch that is refused leaves no worktree or branch behind', async () => {
  const repo = machine.repository({ 'a.txt': 'a\n' });
  const code = async (more, cwd = repo.dir) =>
    (await refusal(machine.start(cwd, { worktree: {}, ...more }))).code;
  expect([
    await code({}, dirname(repo.dir)),
    await code({}, machine.repository().dir),
    await code({ worktree: { base: 'nowhere' } }),
    await code({ worktree: { branch: '--force' } }),
    await code({ worktree: { branch: 'a..b' } }),
    await code({ worktree: { branch: 'main' } }),
    await code({ worktree: { branch: 'main/sub' } }),
    await code({ provider: 'missing' }),
  ]).toEqual([
    'NOT_A_REPOSITORY',
    'REF_NOT_FOUND',
    'REF_NOT_FOUND',
    'INVALID_INPUT',
    'INVALID_INPUT',
    'BRANCH_IN_USE',
    'BRANCH_IN_USE',
    'PROVIDER_NOT_FOUND',
  ]);
  repo.hook('post-checkout', 'echo no >&2; exit 1');
  expect(await code({})).toBe('GIT_FAILED');
  expect([branches(repo), checkouts(repo)]).toEqual([['main'], 1]);
  expect((await machine.client.worktrees.list.query()).map(({ repository }) => repository)).not.toContain(
    repo.dir,
  );
});

test('work is discarded only by confirming exactly that work', async () => {
  const repo = machine.repository({ 'a.txt': 'a\n', '.gitignore': '.env\n' });
  repo.git('config', 'status.showUntrackedFiles', 'no');
  const { ref, ...tree } = await ended(repo, { branch: ' topic ' });
  const commit = tree.commit({ 'b.txt': 'b\n' }, 'Add b');
  // Pushed is not merged.
  repo.git('update-ref', 'refs/remotes/origin/topic', commit);
  tree.write({ 'a.txt': 'edited\n', 'new/notes.md': 'notes\n', '.env': 'KEY=1\n' });

  expect(await refusal(remove(ref))).toMatchObject({
    code: 'WORKTREE_HAS_WORK',
    message: expect.stringContaining('2 uncommitted files, 1 unmerged commit and 1 ignored path'),
  });
  const seen = await losses(ref);
  expect(seen).toMatchObject({
    files: { names: ['a.txt', 'new/notes.md'] },
    commits: { names: [expect.stringContaining('Add b')] },
    ignored: { names: ['.env'] },
  });
  tree.write({ 'new/notes.md': 'more notes\n' });
  expect(await refusal(remove({ ...ref, discard: seen.digest }))).toMatchObject({
    code: 'WORKTREE_HAS_WORK',
  });

  await remove({ ...ref, discard: (await losses(ref)).digest });
  expect([existsSync(tree.dir), branches(repo), checkouts(repo)]).toEqual([false, ['main'], 1]);
});

test('what "git status" does not show is work too', async () => {
  const repo = machine.repository({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'c.txt': 'c\n', '.gitignore': '.env\n' });
  const { ref, dir, git, write } = await ended(repo);
  const objection = async () => (await refusal(remove({ ...ref, keepBranch: true }))).message;

  write({ '.env': 'KEY=1\n' });
  expect(await objection()).toContain('1 ignored path');
  rmSync(join(dir, '.env'));

  git('update-index', '--skip-worktree', 'a.txt', 'c.txt');
  git('update-index', '--assume-unchanged', 'b.txt');
  write({ 'a.txt': 'local\n', 'b.txt': 'local\n' });
  expect((await losses(ref)).files.names).toEqual(['a.txt', 'b.txt']);
  write({ 'a.txt': 'a\n', 'b.txt': 'b\n' });

  write({ '.gitignore': 'set aside\n' });
  git('-c', 'sequence.editor=echo break >', 'rebase', '--interactive', '--autostash', 'HEAD');
  expect(await objection()).toMatch(/^A rebase is under way/);
  git('rebase', '--abort');
  git('checkout', '--', '.gitignore');

  git('clone', '--quiet', repo.dir, 'vendored');
  git('add', 'vendored');
  git('commit', '--message', 'Vendor');
  expect(await objection()).toMatch(/^Its submodules and nested repositories/);
});

test('commits survive on a branch that is kept or was there before, but not on a detached head', async () => {
  const repo = machine.repository({ 'a.txt': 'a\n' });
  const first = await ended(repo, { branch: 'topic' });
  const commit = first.commit({ 'b.txt': 'b\n' });
  await remove({ ...first.ref, keepBranch: true });

  const again = await ended(repo, { branch: 'topic' });
  again.git('checkout', '--detach');
  again.commit({ 'c.txt': 'c\n' }, 'Detached');
  const before = await losses(again.ref);
  expect(before.commits.names).toEqual([expect.stringContaining('Detached')]);
  rmSync(again.dir, { recursive: true });
  const { commits, digest } = await losses(again.ref);
  expect(commits).toEqual(before.commits);
  await remove({ ...again.ref, discard: digest });
  expect([repo.git('rev-parse', 'topic'), checkouts(repo)]).toEqual([commit, 1]);
});

test('removing a session takes its worktree only if nothing is lost, and otherwise leaves it listed', async () => {
  const { sessions, worktrees } = machine.client;
  const repo = machine.repository({ '.gitignore': '.env\n' });
  const [merged, ignored, dirty] = await Promise.all(
    ['merged', 'ignored', 'dirty'].map((branch) => ended(repo, { branch })),
  );
  merged.commit({ 'a.txt': 'a\n' });
  repo.git('merge', 'merged');
  ignored.write({ '.env': 'KEY=1\n' });
  dirty.write({ 'notes.md': 'notes\n' });

  const outcomes = await Promise.all([merged, ignored, dirty].map(({ ref }) => sessions.remove.mutate(ref)));
  expect(outcomes.map(({ keptBecause }) => keptBecause)).toEqual([
    undefined,
    expect.stringContaining('1 ignored path'),
    expect.stringContaining('1 uncommitted file'),
  ]);
  expect([merged, ignored, dirty].map(({ dir }) => existsSync(dir))).toEqual([false, true, true]);
  const listed = (await worktrees.list.query()).filter(({ repository }) => repository === repo.dir);
  expect(listed.map(({ branch }) => branch).sort()).toEqual(['dirty', 'ignored']);

  rmSync(repo.dir, { recursive: true });
  expect(await refusal(remove(dirty.ref))).toMatchObject({
    message: expect.stringContaining('can no longer read'),
  });
  await remove({ ...dirty.ref, discard: (await losses(dirty.ref)).digest });
  expect(existsSync(dirty.dir)).toBe(false);
});

test('a checkout that the daemon died in is made again by the retry', async () => {
  const repo = machine.repository({ 'a.txt': 'a\n' });
  const { ref, ...tree } = await ended(repo);
  const record = join(machine.home.worktrees, `${ref.sessionId}.json`);
  writeFileSync(record, readFileSync(record, 'utf8').replace('"ready":true', '"ready":false'));
  repo.git('worktree', 'lock', '--reason=initializing', tree.dir);
  for (const path of [join(tree.dir, 'a.txt'), join(machine.home.sessions, ref.sessionId)])
    rmSync(path, { recursive: true });
  await machine.restart();

  await machine.start(repo.dir, { ...ref, worktree: {} });
  expect([tree.git('status', '--short'), checkouts(repo)]).toEqual(['', 2]);
});
