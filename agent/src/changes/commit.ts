import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CommitInput } from '@drover/schemas/changes';
import { DroverError } from '@drover/schemas/errors';
import { clip, escaped } from '@drover/schemas/text';
import { type Cause, explainGit, withOutput } from '../git/failures';
import { tellsOfFullDisk } from '../git/no-room';
import { type Repository, unfinishedIn } from '../git/repository';
import { type Git, GitExit } from '../git/run';
import { asIndexInput, ENTRIES_FROM_INPUT, withScratchIndex } from '../git/scratch-index';
import { bytesOf, type RawPath, recordsOf } from '../git/status';
import type { Listed } from './files';
import { parseRawDiff } from './raw-diff';
import type { Snapshot } from './snapshot';

const LOCK_WAIT = { attempts: 100, pauseMs: 100 };

const CAUSES: Cause[] = [
  [
    /identity unknown|auto-detection is disabled|empty ident name/,
    'GIT_NO_IDENTITY',
    'git has no name and email on this machine. Set them there with "git config --global user.name" and "user.email".',
  ],
  [
    /failed to sign|failed to write commit object/,
    'GIT_FAILED',
    'git could not sign the commit. Unlock the signing key on the machine.',
  ],
  [
    /^(nothing (added )?to commit|no changes added)/m,
    'CHANGES_STALE',
    'There is nothing to commit in those files.',
  ],
];

const reflogAction = (commitId: string) => `commit (drover ${commitId})`;

/** The reflog remembers a request, so that a retry is harmless even after the daemon has restarted. */
async function findCommit(git: Git, commitId: string): Promise<string | undefined> {
  const action = reflogAction(commitId);
  const log = await git.answer([
    'log',
    '-g',
    '-F',
    `--grep-reflog=${action}`,
    '--format=%H %gs',
    'HEAD',
    '--',
  ]);
  // A hook that stashes or resets is logged under the same action.
  return log
    ?.split('\n')
    .find((line) => !line.endsWith(`${action}: updating HEAD`))
    ?.split(' ')[0];
}

function chosenFiles({ listed }: Snapshot, paths: string[]): Listed[] {
  return [...new Set(paths)].map((path) => {
    const found = listed.get(path);
    const name = `"${clip(escaped(path), 300)}"`;
    if (!found) throw new DroverError('CHANGES_STALE', `${name} has no uncommitted changes now. Look again.`);
    if (found.file.kind === 'repository')
      throw new DroverError('INVALID_INPUT', `${name} is a repository of its own. Leave it out.`);
    if (found.file.status === 'conflicted')
      throw new DroverError('GIT_BUSY', `${name} has a conflict. Resolve it first.`);
    return found;
  });
}

async function indexIsFree({ gitDir }: Repository): Promise<boolean> {
  for (let attempt = 0; attempt < LOCK_WAIT.attempts; attempt++) {
    if (!existsSync(join(gitDir, 'index.lock'))) return true;
    await sleep(LOCK_WAIT.pauseMs);
  }
  return false;
}

async function stage(git: Git, files: Listed[]): Promise<void> {
  const update = (flag: string, paths: string[]) =>
    git.write(['update-index', flag, '--replace', '-z', '--stdin'], {
      input: bytesOf(paths.map((path) => `${path}\0`).join('')),
    });
  const isDeleted = ({ file }: Listed) => file.status === 'deleted';
  await update(
    '--force-remove',
    files.flatMap((each) => (isDeleted(each) ? each.path : (each.from ?? []))),
  );
  await update(
    '--add',
    files.filter((each) => !isDeleted(each)).map(({ path }) => path),
  );
}

/** Brings the committed paths of the real index up to date. What else the agent has staged stays staged. */
async function catchUp(repository: Repository, commit: string, spared = new Set<RawPath>()): Promise<void> {
  const { git } = repository;
  const { stdout } = await git.read([
    'diff-tree',
    '-r',
    '-z',
    '--root',
    '--no-commit-id',
    '--no-renames',
    commit,
    '--',
  ]);
  const behind = parseRawDiff(stdout).filter(({ path }) => !spared.has(path));
  if (behind.length === 0) return;
  const input = asIndexInput(behind.map(({ after, path }) => ({ ...after, path })));
  for (let attempt = 1; ; attempt++) {
    try {
      await indexIsFree(repository);
      await git.write(ENTRIES_FROM_INPUT, { input });
      // Until the entries have their files' times, every status reads those files whole.
      return void (await git.write(['update-index', '-q', '--unmerged', '--refresh']).catch(() => {}));
    } catch (cause) {
      if (cause instanceof GitExit && tellsOfFullDisk(cause.stderr))
        throw new DroverError(
          'DISK_FULL',
          'It was committed, but the disk is full, so the index still has the old files. Free some space, and run "git reset" on the machine.',
          { cause },
        );
      if (attempt < 3) continue;
      throw new DroverError(
        'GIT_BUSY',
        'It was committed, but the index is locked and still has the old files. Run "git reset" on the machine.',
        { cause },
      );
    }
  }
}

/** The daemon may have stopped before it updated the index, from which the agent's next commit would undo this one. */
export async function resumeCommit(repository: Repository, commitId: string): Promise<string | undefined> {
  const { git, emptyTree } = repository;
  const commit = await findCommit(git, commitId);
  if (!commit || commit !== (await git.commitOf('HEAD'))) return commit;
  const parent = (await git.commitOf(`${commit}^`)) ?? emptyTree;
  const staged = await git.read(['diff-index', '--cached', '--name-only', '-z', parent, '--']);
  await catchUp(repository, commit, new Set(recordsOf(staged.stdout)));
  return commit;
}

/** Commits through a scratch index: a slow hook locks nothing, and one that refuses leaves nothing staged. */
export async function commitFiles(
  repository: Repository,
  snapshot: Snapshot,
  input: CommitInput,
): Promise<string> {
  const files = chosenFiles(snapshot, input.paths);
  const unfinished = unfinishedIn(repository);
  if (unfinished)
    throw new DroverError('GIT_BUSY', `A ${unfinished} is under way. Finish or abort it first.`);
  if (!(await indexIsFree(repository)))
    throw new DroverError(
      'GIT_BUSY',
      "Another git command holds the repository's index.lock. Try again when it is done.",
    );

  const parent = snapshot.changes.head?.commit;
  await withScratchIndex(repository, 'copy', async (git) => {
    await git.write(['read-tree', ...(parent ? ['--reset', parent] : ['--empty'])]);
    await stage(git, files);
    // On top of a newer commit, this index would undo that.
    if ((await git.commitOf('HEAD')) !== parent)
      throw new DroverError('CHANGES_STALE', 'The branch has a new commit. Look again.');
    // Otherwise git makes an identity up from the host's name.
    const args = ['-c', 'user.useConfigOnly=true', 'commit', '--quiet', '--cleanup=whitespace', '--file=-'];
    await git
      .with({ GIT_REFLOG_ACTION: reflogAction(input.commitId) })
      .write(args, { input: input.message })
      .catch(async (error) => {
        // Git may have been ended in a post-commit hook.
        if (await findCommit(repository.git, input.commitId)) return;
        // Git's own failures exit with 128, or say on standard output that there is nothing to commit.
        if (!(error instanceof GitExit) || error.exitCode !== 1 || error.stdout) throw error;
        throw withOutput('GIT_HOOK_FAILED', 'A git hook refused the commit.', error);
      });
  }).catch(explainGit('commit', CAUSES));

  const commit =
    (await findCommit(repository.git, input.commitId)) ?? (await repository.git.text(['rev-parse', 'HEAD']));
  await catchUp(repository, commit);
  return commit;
}
