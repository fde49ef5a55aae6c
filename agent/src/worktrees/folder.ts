import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { findRepository, type Repository, unfinishedIn } from '../git/repository';
import type { Git } from '../git/run';
import { asIndexInput, ENTRIES_FROM_INPUT, type IndexEntry, withScratchIndex } from '../git/scratch-index';
import { locate, readable, readStatus, recordsOf, stampOf, statOf } from '../git/status';

const MAX_STAMPED = 5000;
const MAX_INDEX_BYTES = 64 * 2 ** 20;
const EVERYTHING = ['--untracked-files=all', '--ignored=matching', '--ignore-submodules=none'];
const SUBMODULES = 'Its submodules and nested repositories are deleted, with anything that only they have.';

/** The entries behind which git's status does not look. */
async function readBlindSpots(git: Git) {
  const { stdout, truncated } = await git.read(['ls-files', '-z', '-v', '--stage'], {
    maxBytes: MAX_INDEX_BYTES,
  });
  if (truncated) throw new Error('The index is too large to examine.');
  const unwatched: IndexEntry[] = [];
  let hasSubmodules = false;
  for (const record of recordsOf(stdout)) {
    const [tag = '', mode = '', object = ''] = record.split(' ', 3);
    const path = record.slice(record.indexOf('\t') + 1);
    if (mode === '160000') hasSubmodules ||= (await readdir(locate(git, path)).catch(() => [])).length > 0;
    // Marked skip-worktree or assume-unchanged. A sparse checkout marks what it leaves out.
    else if (/[Ssh]/.test(tag) && (await statOf(git, path))) unwatched.push({ mode, object, path });
  }
  return { unwatched, hasSubmodules };
}

function statusWith(repository: Repository, unwatched: IndexEntry[]) {
  if (unwatched.length === 0) return readStatus(repository.git, EVERYTHING);
  return withScratchIndex(repository, 'copy', async (git) => {
    // An entry that is written anew has no marks.
    await git.read(['-c', 'core.ignoreStat=false', ...ENTRIES_FROM_INPUT], {
      input: asIndexInput(unwatched),
    });
    return readStatus(git, EVERYTHING);
  });
}

/** What a checkout holds that its commits do not. */
export async function examineFolder(path: string) {
  const repository = await findRepository(path);
  const { git, gitDir } = repository;
  // Without its own link to the repository, git finds one further up.
  if (git.dir !== path) return undefined;
  const { unwatched, hasSubmodules } = await readBlindSpots(git);
  const { head, entries } = await statusWith(repository, unwatched);
  const work = entries.filter(({ kind }) => kind !== 'ignored');
  const stats = await Promise.all(work.slice(0, MAX_STAMPED).map((entry) => statOf(git, entry.path)));
  const unfinished = unfinishedIn(repository);
  const warnings = [
    unfinished && `A ${unfinished} is under way, and is lost with any changes that it has set aside.`,
    (hasSubmodules || existsSync(join(gitDir, 'modules'))) && SUBMODULES,
  ];
  return {
    head,
    files: [...new Set(work.map((entry) => readable(entry.path)))],
    ignored: entries.filter(({ kind }) => kind === 'ignored').map((entry) => readable(entry.path)),
    stamps: stats.map(stampOf),
    warning: warnings.filter(Boolean).join(' ') || undefined,
  };
}
