import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import { SOURCE_LIMITS, type SourceAddress } from '@drover/schemas/source';
import { explain } from './failures';
import { GitFailure, type GitOptions, git, gitAnswer } from './git';
import { readTree, type Tree, type TreeLimits } from './tree';

const MEASURE_EVERY_MS = 100;
const COMMIT_LIKE = /^[0-9a-f]{7,40}$/i;
const SSH_OPTIONS = '-o BatchMode=yes -o ConnectTimeout=30 -o ServerAliveInterval=20';
const EVERYTHING = ['+refs/heads/*:refs/remotes/origin/*', '+refs/tags/*:refs/tags/*'];

export type FetchLimits = TreeLimits & Record<'fetchMs' | 'fetchBytes', number>;

export interface FetchOptions {
  /** An empty folder, which the caller removes. */
  gitDir: string;
  signal: AbortSignal;
  onProgress?(bytes: number): void;
  limits?: Partial<FetchLimits>;
}

async function bytesIn(dir: string): Promise<number> {
  let bytes = 0;
  // Git renames its temporary files meanwhile.
  for (const name of await readdir(dir, { recursive: true }).catch(() => [])) {
    const stats = await stat(join(dir, name)).catch(() => undefined);
    if (stats?.isFile()) bytes += stats.size;
  }
  return bytes;
}

/** Adds batch mode to the user's own ssh command. A wrapper is left as it is: it has no terminal to ask on. */
async function sshEnvironment(options: GitOptions): Promise<Record<string, string>> {
  const configured = process.env.GIT_SSH_COMMAND || (await gitAnswer(['config', 'core.sshCommand'], options));
  const command = configured ?? (process.env.GIT_SSH ? '"$GIT_SSH"' : 'ssh');
  const isOpenSsh = /^["']?(\S*\/)?ssh["']?(\s|$)/.test(configured ?? (process.env.GIT_SSH || 'ssh'));
  return isOpenSsh ? { GIT_SSH_COMMAND: `${command} ${SSH_OPTIONS}` } : {};
}

async function fetchCommit({ url, ref }: SourceAddress, base: GitOptions): Promise<string> {
  const isPlainHttp = url.startsWith('http:');
  const protocols = { GIT_ALLOW_PROTOCOL: isPlainHttp ? 'http' : 'https:ssh:file' };
  const options = { ...base, env: { ...protocols, ...(await sshEnvironment(base)) } };
  // A redirect could lead plain http off the loopback address.
  const redirects = isPlainHttp ? ['-c', 'http.followRedirects=false'] : [];
  const fetch = (refspecs: string[], ...flags: string[]) =>
    git(
      [
        ...redirects,
        'fetch',
        '--quiet',
        '--no-tags',
        '--no-recurse-submodules',
        ...flags,
        '--',
        url,
        ...refspecs,
      ],
      options,
    );

  const wanted = ref ?? 'HEAD';
  let fetched = 'FETCH_HEAD';
  try {
    await fetch([wanted], '--depth=1');
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    const cannotName = /couldn't find remote ref|not our ref|unadvertised|shallow/i.test(error.message);
    if (COMMIT_LIKE.test(wanted) && cannotName) {
      // A server gives out no abbreviated commit, and some give out only the tips of branches.
      await fetch(EVERYTHING);
      fetched = wanted.toLowerCase();
    } else if (/support shallow/i.test(error.message)) await fetch([wanted]);
    else throw error;
  }
  const commit = await gitAnswer(['rev-parse', '--verify', '--quiet', `${fetched}^{commit}`], options);
  if (commit) return commit;
  throw new DroverError(
    'SOURCE_REF_NOT_FOUND',
    'The repository has no such commit. If its history was rewritten, review the source again.',
  );
}

/** Reads a commit's files from git's objects. Nothing is checked out, so no hook, filter, submodule or LFS runs. */
export async function fetchTree(address: SourceAddress, options: FetchOptions): Promise<Tree> {
  const { gitDir, onProgress } = options;
  const limits = { ...SOURCE_LIMITS, ...options.limits };
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const deadline = setTimeout(() => {
    const message = `The fetch took over ${limits.fetchMs / 1000} seconds. Check the machine's connection to the host.`;
    stop.abort(new DroverError('TIMEOUT', message));
  }, limits.fetchMs);

  let reported = 0;
  const measure = async () => {
    const bytes = await bytesIn(join(gitDir, 'objects'));
    if (bytes > limits.fetchBytes) {
      const message = `The repository is over ${limits.fetchBytes / 2 ** 20} MiB to fetch. Keep providers in one of their own.`;
      stop.abort(new DroverError('LIMIT_EXCEEDED', message));
    } else if (bytes > reported && !signal.aborted) {
      reported = bytes;
      onProgress?.(bytes);
    }
  };
  const keepMeasuring = async () => {
    for (; !signal.aborted; await sleep(MEASURE_EVERY_MS)) await measure();
  };
  void keepMeasuring();

  try {
    await git(['init', '--quiet', '--bare', '--template='], { gitDir, signal });
    const commit = await fetchCommit(address, { gitDir, signal });
    await measure();
    return await readTree(commit, { gitDir, signal }, limits);
  } catch (error) {
    throw signal.aborted ? signal.reason : explain(error);
  } finally {
    clearTimeout(deadline);
    stop.abort();
  }
}
