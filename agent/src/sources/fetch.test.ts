import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { refusal, scratch, script, write } from '../providers/testing/machine';
import { fetchTree } from './fetch';
import { isolateGit, listen, repository, serve, useGitConfig } from './testing/repository';
import { checkPath } from './tree';

isolateGit();

const fetch = (url, { ref = null, ...limits } = {}) =>
  fetchTree({ url, ref }, { gitDir: scratch(), signal: new AbortController().signal, limits });
const textOf = ({ files }, path) => files.find((file) => file.path === path)?.data.toString();

test('fetches the default branch, a branch, a tag and a commit', async () => {
  const repo = repository();
  repo.git('tag', '-a', '-m', 'First', 'v1');
  const second = repo.release('2');
  repo.git('branch', 'stable');
  const third = repo.release('3');
  const wanted = [
    [null, third],
    ['stable', second],
    ['v1', repo.first],
    [second, second],
    [repo.first.slice(0, 8), repo.first],
  ];
  for (const [ref, commit] of wanted)
    expect([ref, (await fetch(repo.dir, { ref })).commit]).toEqual([ref, commit]);
  for (const ref of ['nowhere', 'f'.repeat(40)])
    expect(await refusal(fetch(repo.url, { ref }))).toMatch(/^SOURCE_REF_NOT_FOUND/);
});

test('a server that asks for a password is answered by the credential helper, and never by a prompt', async () => {
  const repo = repository();
  const middle = repo.release('2');
  repo.release('3');
  const { url } = await serve(repo, { login: 'owner:dummy' });
  const dir = scratch();
  vi.stubEnv('GIT_ASKPASS', script(join(dir, 'ask'), `touch ${dir}/asked`));
  expect(await refusal(fetch(url))).toMatch(/^SOURCE_AUTH_FAILED: .*credential helper/);
  expect(existsSync(join(dir, 'asked'))).toBe(false);

  useGitConfig(
    `[credential]\nhelper = ${script(join(dir, 'helper'), 'echo username=owner; echo password=dummy')}\n`,
  );
  // This server's protocol gives out only the tips of branches.
  expect((await fetch(url, { ref: middle })).commit).toBe(middle);
});

test('fetches from a plain file server, which cannot do shallow fetches', async () => {
  const repo = repository();
  repo.git('update-server-info');
  const url = await listen((request, response) => {
    const file = join(repo.dir, '.git', request.url.replace(/^\/providers|\?.*/g, ''));
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  expect((await fetch(url)).commit).toBe(repo.first);
});

test("ssh runs in batch mode, through the user's own command", async () => {
  const repo = repository();
  const dir = scratch();
  const ssh = script(join(dir, 'ssh'), `echo "$@" > ${dir}/args; exec git upload-pack ${repo.dir}`);
  useGitConfig(`[core]\nsshCommand = ${ssh} -i my-key\n`);
  expect((await fetch('git@localhost:acme/providers.git')).commit).toBe(repo.first);
  expect(readFileSync(join(dir, 'args'), 'utf8')).toMatch(/^-i my-key -o BatchMode=yes .*git@localhost/);
});

test('a server that never answers is given up on, and git is ended', async () => {
  const server = await serve(repository());
  server.stalls = true;
  expect(await refusal(fetch(server.url, { fetchMs: 300 }))).toMatch(/^TIMEOUT/);

  const stop = new AbortController();
  server.stalled.length = 0;
  const fetching = refusal(
    fetchTree({ url: server.url, ref: null }, { gitDir: scratch(), signal: stop.signal }),
  );
  await expect.poll(() => server.stalled.length).toBeGreaterThan(0);
  stop.abort();
  expect(await fetching).toMatch(/aborted/);
  await expect.poll(() => server.stalled.every((socket) => socket.destroyed)).toBe(true);
});

test('plain http follows no redirect', async () => {
  const { url } = await serve(repository());
  const moved = await listen((request, response) =>
    response.writeHead(302, { location: new URL(request.url, url).href }).end(),
  );
  expect(await refusal(fetch(moved))).toMatch(/^SOURCE_UNREACHABLE: The URL redirects/);
});

test("an error has none of the machine's paths", async () => {
  expect(await refusal(fetch(scratch()))).toMatch(
    /^SOURCE_UNREACHABLE: There is no git repository at that URL[^/]*$/,
  );
});

test('no hook, filter or submodule runs, and line endings are left alone', async () => {
  const repo = repository();
  const dir = scratch();
  write(join(repo.dir, '.gitattributes'), '* filter=mark text eol=crlf\n');
  repo.commit();
  repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.first},vendor`);
  repo.git('commit', '-m', 'Add a submodule');
  const mark = script(join(dir, 'reference-transaction'), `touch ${dir}/ran`);
  useGitConfig(`[core]\nhooksPath = ${dir}\nautocrlf = true\n[filter "mark"]\nsmudge = ${mark}\n`);
  const tree = await fetch(repo.url, { ref: repo.git('rev-parse', '--short', 'HEAD') });
  expect(textOf(tree, 'README.md')).toBe('Providers\n');
  expect(textOf(tree, 'vendor')).toBeUndefined();
  expect(existsSync(join(dir, 'ran'))).toBe(false);
});

test('links inside the repository become copies, and others are refused', async () => {
  const repo = repository();
  symlinkSync('../../README.md', join(repo.dir, 'cli/tool/notes'));
  symlinkSync('cli/tool', join(repo.dir, 'alias'));
  symlinkSync('gone', join(repo.dir, 'dangling'));
  repo.commit();
  expect(textOf(await fetch(repo.url), 'alias/notes')).toBe('Providers\n');

  const outside = write(join(scratch(), 'outside'), 'text');
  const faults = [
    [outside, 'leads out'],
    ['../../outside', 'leads out'],
    ['../alias/../../..', 'leads out'],
    ['..', 'back into itself'],
    ['bad', 'too many links'],
  ];
  for (const [target, fault] of faults) {
    rmSync(join(repo.dir, 'cli/bad'), { force: true });
    symlinkSync(target, join(repo.dir, 'cli/bad'));
    repo.commit();
    expect(await refusal(fetch(repo.url))).toMatch(new RegExp(`^SOURCE_UNSAFE: "cli/bad" .*${fault}`));
  }
});

test('names that lead out, hide or collide are refused', async () => {
  for (const path of [
    '../x',
    'a/../../x',
    '/x',
    'a/.GIT/config',
    'a\\b',
    'a\nb',
    'a\u202eb',
    'x'.repeat(256),
  ])
    expect(() => checkPath(path)).toThrow(/Rename it/);
  const repo = repository();
  const blob = repo.git('rev-parse', 'HEAD:README.md');
  repo.git('-c', 'core.ignoreCase=false', 'update-index', '--add', '--cacheinfo', `100644,${blob},CLI/x`);
  repo.git('commit', '-m', 'Collide');
  expect(await refusal(fetch(repo.url))).toMatch(/^SOURCE_UNSAFE: .*letter case/);
});

test('an oversized repository is refused', async () => {
  const repo = repository();
  write(join(repo.dir, 'noise'), randomBytes(50_000).toString('hex'));
  repo.commit();
  expect(await refusal(fetch(repo.url, { fetchBytes: 20_000 }))).toMatch(/^LIMIT_EXCEEDED: .*to fetch/);
  for (const limit of [{ files: 3 }, { treeBytes: 20_000 }])
    expect(await refusal(fetch(repo.url, limit))).toMatch(/^LIMIT_EXCEEDED: The commit has over/);
});
