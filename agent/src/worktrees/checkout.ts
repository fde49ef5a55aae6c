import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { DroverError } from '@drover/schemas/errors';
import type { WorktreeChoice } from '@drover/schemas/worktree';
import { type Cause, explainGit } from '../git/failures';
import { Git } from '../git/run';
import type { WorktreeRecord } from './store';

const SLUG_LENGTH = 32;

export const shortRef = (ref: string) =>
  /^[\da-f]{40,}$/.test(ref) ? ref.slice(0, 7) : ref.replace(/^refs\/(heads|remotes|tags)\//, '');

/** Works even if the checkout that the worktree was made from is gone. */
export const sharedGit = ({ repository, commonDir }: WorktreeRecord) =>
  new Git(existsSync(repository) ? repository : commonDir, { GIT_DIR: commonDir });

async function branchFor(
  git: Git,
  { sessionId, topic }: { sessionId: string; topic: string },
): Promise<string> {
  const words =
    topic
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const slug = `${words.join('-')}-`.slice(0, SLUG_LENGTH).replace(/^-$|[^-]*$/, '');
  // A branch cannot also be a folder of branches.
  return `drover${(await git.commitOf('refs/heads/drover')) ? '-' : '/'}${slug}${sessionId}`;
}

/** Settles the branch and where it starts, without changing anything. */
export async function planBranch(git: Git, request: WorktreeChoice & { sessionId: string; topic: string }) {
  const branch = request.branch || (await branchFor(git, request));
  // It would expand "@{-1}" to another branch's name.
  if (branch === '@' || (await git.answer(['check-ref-format', '--branch', branch])) !== branch)
    throw new DroverError('INVALID_INPUT', `git does not accept "${branch}" as the name of a branch.`);
  const start = request.base || 'HEAD';
  const baseCommit = await git.commitOf(start);
  if (!baseCommit) {
    const message = request.base
      ? `The repository has no branch, tag or commit "${start}".`
      : 'The repository has no commits yet, and a worktree needs one to start from.';
    throw new DroverError('REF_NOT_FOUND', message);
  }
  const name = await git.answer(['rev-parse', '--symbolic-full-name', start]);
  const madeBranch = !(await git.commitOf(`refs/heads/${branch}`));
  return { branch, madeBranch, base: name?.startsWith('refs/') ? name : baseCommit, baseCommit };
}

export async function addCheckout(record: WorktreeRecord): Promise<void> {
  const { path, branch, baseCommit, madeBranch } = record;
  const causes: Cause[] = [
    [
      /is already (checked out|used by worktree)|a branch named .* already exists/,
      'BRANCH_IN_USE',
      `The branch "${branch}" is checked out elsewhere. Choose another, or leave it blank.`,
    ],
    [
      /exists; cannot create/,
      'BRANCH_IN_USE',
      `"${branch}" clashes with the name of another branch. Choose another.`,
    ],
  ];
  const target = madeBranch ? ['--no-track', '-b', branch, '--', path, baseCommit] : ['--', path, branch];
  await sharedGit(record)
    .write(['worktree', 'add', '--quiet', ...target])
    .catch(explainGit('make the worktree', causes));
}

const LOCKED: Cause = [
  /locked working tree/,
  'WORKTREE_IN_USE',
  'The worktree is locked. Run "git worktree unlock" on it first.',
];

/** Asks nothing: the caller has established that what is in it may go. */
export async function deleteCheckout(
  record: WorktreeRecord,
  { deletesBranch }: { deletesBranch: boolean },
): Promise<void> {
  const git = existsSync(record.commonDir) ? sharedGit(record) : undefined;
  // Git locks a worktree while it makes it, and a second --force overrides that.
  const force = record.ready ? ['--force'] : ['--force', '--force'];
  await git?.write(['worktree', 'remove', ...force, '--', record.path]).catch((error: Error) => {
    if (!/is not a working tree|validation failed/.test(error.message))
      explainGit('remove the worktree', [LOCKED])(error);
  });
  await rm(record.path, { recursive: true, force: true });
  if (!deletesBranch) return;
  await git?.write(['branch', '-D', '--', record.branch]).catch((error: Error) => {
    // A branch that someone has checked out elsewhere is theirs now.
    if (!/checked out at|used by worktree|not found/.test(error.message))
      explainGit('delete the branch')(error);
  });
}
