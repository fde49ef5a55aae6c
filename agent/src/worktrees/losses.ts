import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { clip } from '@drover/schemas/text';
import type { Losses, Sample } from '@drover/schemas/worktree';
import { findRepository } from '../git/repository';
import { digestOf, readable, readStatus, stampOf, statOf } from '../git/status';
import { sharedGit } from './checkout';
import type { WorktreeRecord } from './store';

const SAMPLED = 20;
const MAX_STAMPED = 5000;
const UNREADABLE = 'git can no longer read this worktree, so anything in its folder may be uncommitted.';
const SUBMODULES = 'Its copies of the submodules are deleted, with any commits that only they have.';

const sample = (names: string[]): Sample => ({
  count: names.length,
  names: names.slice(0, SAMPLED).map((name) => clip(name, 300)),
});

async function examineFolder(path: string) {
  const { git, gitDir } = await findRepository(path);
  // Without its own link to the repository, git finds one further up.
  if (git.dir !== path) return undefined;
  const flags = ['--untracked-files=all', '--ignored=matching', '--ignore-submodules=none'];
  const { head, entries } = await readStatus(git, flags);
  const work = entries.filter(({ kind }) => kind !== 'ignored');
  const stats = await Promise.all(work.slice(0, MAX_STAMPED).map((entry) => statOf(git, entry.path)));
  return {
    head,
    files: [...new Set(work.map((entry) => readable(entry.path)))],
    ignored: entries.filter(({ kind }) => kind === 'ignored').map((entry) => readable(entry.path)),
    stamps: stats.map(stampOf),
    warning: existsSync(join(gitDir, 'modules')) ? SUBMODULES : undefined,
  };
}

export async function findLosses(record: WorktreeRecord, keepBranch = false): Promise<Losses> {
  const { path, branch } = record;
  const exists = existsSync(path);
  const folder = exists ? await examineFolder(path).catch(() => undefined) : undefined;
  const warning = exists && !folder ? UNREADABLE : folder?.warning;

  const git = existsSync(record.commonDir) ? sharedGit(record) : undefined;
  const tip = record.madeBranch && !keepBranch ? await git?.commitOf(`refs/heads/${branch}`) : undefined;
  const going = [folder?.head, tip].filter((commit) => commit !== undefined);
  const staying = tip
    ? [`--exclude=${branch}`, '--branches', `--exclude=*/${branch}`, '--remotes', '--tags']
    : ['--branches', '--remotes', '--tags'];
  const commits =
    git && going.length > 0
      ? await git.lines(['log', '--format=%h %s', ...going, '--not', ...staying, '--'])
      : [];

  const files = folder?.files ?? [];
  const hasWork = files.length > 0 || commits.length > 0 || warning;
  return {
    files: sample(files),
    commits: sample(commits),
    ignored: sample(folder?.ignored ?? []),
    warning,
    deletesBranch: Boolean(tip),
    digest: hasWork ? digestOf([files, folder?.stamps, commits, warning]) : undefined,
  };
}

export function summariseLosses({ files, commits, warning }: Losses): string {
  const count = ({ count }: Sample, noun: string) =>
    count > 0 ? `${count} ${noun}${count === 1 ? '' : 's'}` : [];
  const lost = [count(files, 'uncommitted file'), count(commits, 'unmerged commit')].flat().join(' and ');
  return [lost && `The worktree has ${lost}.`, warning].filter(Boolean).join(' ');
}
