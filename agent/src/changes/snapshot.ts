import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Changes, Scope } from '@drover/schemas/changes';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { Repository } from '../git/repository';
import { Git } from '../git/run';
import {
  digestOf,
  type RawPath,
  readable,
  readStatus,
  type StatusEntry,
  stampOf,
  statOf,
} from '../git/status';
import { isWithin, realPath } from '../providers/places';
import type { WorktreeRecord } from '../worktrees/store';
import { findBase, readRefs } from './base';
import { type Listed, listFiles } from './files';

/** Keeps a list of very long paths within one socket message. */
const MAX_LIST_LENGTH = 2 ** 20;

export interface Subject {
  repository: Repository;
  scope: Scope;
  worktree?: WorktreeRecord;
  /** Drover's home, which holds credentials and is never shown. */
  privateDir: string;
}

export interface Snapshot {
  /** Of all that it was worked out from. */
  digest: string;
  changes: Changes;
  /** By the path that is shown. */
  listed: Map<string, Listed>;
}

function fitting(listed: Listed[]): Listed[] {
  let room = MAX_LIST_LENGTH;
  return listed.slice(0, LIMITS.changedFiles).filter(({ file }) => {
    room -= JSON.stringify(file).length;
    return room >= 0;
  });
}

/** Git's status says that a submodule is at another commit, but not at which. */
async function recordOf(git: Git, { record, path }: StatusEntry): Promise<string> {
  if (!/^1 .. SC/.test(record)) return record;
  return `${record} ${await new Git(join(git.dir, readable(path))).commitOf('HEAD')}`;
}

/** Returns `earlier` itself if nothing has changed, which takes only a status and a look at the refs. */
export async function takeSnapshot(subject: Subject, earlier?: Snapshot): Promise<Snapshot> {
  const { repository, worktree, privateDir } = subject;
  const { git } = repository;
  const hidesUntracked = isWithin(realPath(homedir()), git.dir);
  const isShown = ({ path }: { path: RawPath }) =>
    !(isWithin(privateDir, git.dir) && isWithin(join(git.dir, readable(path)), privateDir));

  const status = await readStatus(git, [`--untracked-files=${hidesUntracked ? 'no' : 'all'}`]);
  const { head, branch, upstream, behind } = status;
  const all = status.entries.filter(isShown);
  const tracked = all.filter(({ kind }) => kind !== 'untracked');
  // Untracked files come last, so that a forgotten node_modules does not crowd out the rest.
  const wanted = all.slice(0, Math.max(tracked.length, LIMITS.changedFiles));
  const entries = await Promise.all(
    wanted.map(async (entry) => ({
      ...entry,
      record: await recordOf(git, entry),
      stats: await statOf(git, entry.path),
    })),
  );
  const refs = await readRefs(git, status, worktree);
  const digest = digestOf([
    head,
    branch,
    upstream,
    behind,
    refs,
    all.length,
    entries.map(({ record, stats }) => [record, stampOf(stats)]),
  ]);
  if (digest === earlier?.digest) return earlier;

  const base = await findBase(git, status, { refs, worktree });
  const fork = subject.scope === 'branch' ? base?.fork : undefined;
  const [found, title, unpushed] = await Promise.all([
    listFiles(repository, { against: fork ?? head ?? repository.emptyTree, entries }),
    head && git.text(['log', '-1', '--format=%s', head, '--']),
    head && git.text(['rev-list', '--count', head, '--not', '--remotes', '--']),
  ]);
  const shown = found.filter(isShown);
  const listed = fitting(shown);
  const omitted = shown.length - listed.length + all.length - wanted.length;
  const changes: Changes = {
    scope: fork ? 'branch' : 'uncommitted',
    root: git.dir,
    branch,
    head: head ? { commit: head, subject: clip(title ?? '', LIMITS.lastLineLength) } : undefined,
    base: base && { name: base.name, commits: base.commits },
    upstream: upstream ? { name: upstream, behind } : undefined,
    unpushed: Number(unpushed ?? 0),
    uncommitted: fork && fork !== head ? all.length : listed.length + omitted,
    worktreeOf: worktree?.sessionId,
    files: listed.map(({ file }) => file),
    omitted,
    hidesUntracked: hidesUntracked || undefined,
  };
  return { digest, changes, listed: new Map(listed.map((each) => [each.file.path, each])) };
}
