import { existsSync } from 'node:fs';
import { clip } from '@drover/schemas/text';
import type { Losses, Sample } from '@drover/schemas/worktree';
import type { Git } from '../git/run';
import { digestOf } from '../git/status';
import { sharedGit } from './checkout';
import { examineFolder } from './folder';
import type { WorktreeRecord } from './store';

const SAMPLED = 20;
const UNREADABLE = 'git can no longer read this worktree, so anything in its folder may be uncommitted.';

const sample = (names: string[]): Sample => ({
  count: names.length,
  names: names.slice(0, SAMPLED).map((name) => clip(name, 300)),
});

/** Git remembers it even if the folder has been deleted by hand. */
async function headOf(git: Git, path: string): Promise<string | undefined> {
  const list = await git.answer(['worktree', 'list', '--porcelain']);
  return list?.split(`worktree ${path}\nHEAD `)[1]?.match(/^(?!0+\n)[\da-f]+/)?.[0];
}

export async function findLosses(record: WorktreeRecord, keepBranch = false): Promise<Losses> {
  const { path, branch } = record;
  const exists = existsSync(path);
  const folder = exists ? await examineFolder(path).catch(() => undefined) : undefined;
  const warning = exists && !folder ? UNREADABLE : folder?.warning;

  const git = existsSync(record.commonDir) ? sharedGit(record) : undefined;
  const tip = record.madeBranch && !keepBranch ? await git?.commitOf(`refs/heads/${branch}`) : undefined;
  const head = folder ? folder.head : git && (await headOf(git, path));
  const going = [head, tip].filter((commit) => commit !== undefined);
  const staying = tip
    ? [`--exclude=${branch}`, '--branches', `--exclude=*/${branch}`, '--remotes', '--tags']
    : ['--branches', '--remotes', '--tags'];
  const commits =
    git && going.length > 0
      ? await git.lines(['log', '--format=%h %s', ...going, '--not', ...staying, '--'])
      : [];

  const files = folder?.files ?? [];
  const ignored = folder?.ignored ?? [];
  const hasWork = files.length + commits.length + ignored.length > 0 || warning;
  return {
    files: sample(files),
    commits: sample(commits),
    ignored: sample(ignored),
    warning,
    deletesBranch: Boolean(tip),
    digest: hasWork ? digestOf([files, folder?.stamps, commits, ignored, warning]) : undefined,
  };
}

export function summariseLosses({ files, commits, ignored, warning }: Losses): string {
  const count = ({ count }: Sample, noun: string) =>
    count > 0 ? `${count} ${noun}${count === 1 ? '' : 's'}` : [];
  const lost = new Intl.ListFormat('en-GB').format(
    [
      count(files, 'uncommitted file'),
      count(commits, 'unmerged commit'),
      count(ignored, 'ignored path'),
    ].flat(),
  );
  return [lost && `The worktree has ${lost}.`, warning].filter(Boolean).join(' ');
}
