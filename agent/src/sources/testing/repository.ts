import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { addProvider, scratch, write } from '../../providers/testing/machine';

/** Keeps the developer's own git config, proxy and ssh command out of a test file. */
export function isolateGit() {
  beforeEach(() => {
    vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
    useGitConfig('');
    vi.stubEnv('no_proxy', '127.0.0.1');
    for (const name of ['GIT_SSH', 'GIT_SSH_COMMAND']) vi.stubEnv(name, undefined);
  });
  afterEach(() => vi.unstubAllEnvs());
}

export function useGitConfig(text) {
  const identity = '[user]\nname = Owner\nemail = owner@example.com\n';
  vi.stubEnv('GIT_CONFIG_GLOBAL', write(join(scratch(), 'gitconfig'), identity + text));
}

/** A real repository, whose first commit has the provider `type`. */
export function repository(type = 'tool', files = {}) {
  const dir = join(scratch(), 'acme', 'providers');
  const git = (...args) => execFileSync('git', args, { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  const commit = () => {
    git('add', '-A');
    git('commit', '--quiet', '--allow-empty', '-m', 'Change');
    return git('rev-parse', 'HEAD');
  };
  const release = (providerVersion, changes = {}) => {
    addProvider(dir, type, { ...changes, manifest: { providerVersion, ...changes.manifest } });
    return commit();
  };
  write(join(dir, 'README.md'), 'Providers\n');
  git('init', '--quiet', '--initial-branch=trunk');
  return { dir, url: `file://${dir}`, git, commit, release, first: release('1', files) };
}

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/providers`;
}

/** Serves a repository over git's smart HTTP, to those who give `login` if there is one. */
export async function serve({ dir }, { login = '' } = {}) {
  const server = { url: '', stalls: false, stalled: [] };
  server.url = await listen((request, response) => {
    if (login && request.headers.authorization !== `Basic ${btoa(login)}`)
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    const advertises = request.method === 'GET';
    if (server.stalls && !advertises) return server.stalled.push(request.resume().socket);
    response.setHeader(
      'content-type',
      `application/x-git-upload-pack-${advertises ? 'advertisement' : 'result'}`,
    );
    if (advertises) response.write('001e# service=git-upload-pack\n0000');
    const child = spawn('git', [
      'upload-pack',
      '--stateless-rpc',
      ...(advertises ? ['--advertise-refs'] : []),
      dir,
    ]);
    request.pipe(child.stdin.on('error', () => {}));
    child.stdout.pipe(response);
  });
  return server;
}
