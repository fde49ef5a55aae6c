import type { Pushed } from '@drover/schemas/changes';
import { DroverError } from '@drover/schemas/errors';
import { type Cause, explainGit, withOutput } from '../git/failures';
import { type Git, GitExit } from '../git/run';

const CAUSES: Cause[] = [
  [
    /\t\[rejected\]/,
    'GIT_PUSH_REJECTED',
    'The remote branch has commits that this one lacks. Pull or rebase first: Drover never forces a push.',
  ],
  [
    /host key verification failed/i,
    'GIT_AUTH_FAILED',
    'The machine does not trust the remote\'s ssh key. Connect once with "ssh" there, to check and store it.',
  ],
  [
    /could not read (username|password)|unable to get password|authentication failed|permission denied \(|permission to .* denied|error: 40[13]/i,
    'GIT_AUTH_FAILED',
    'The remote needs credentials that the machine does not have. Set up a credential helper or an ssh key there.',
  ],
  [
    /could not read from remote|unable to access|repository .*not found/i,
    'GIT_FAILED',
    "The machine could not reach the remote. Check the remote's URL and the network there.",
  ],
];

/** In the order that git itself prefers. */
async function remoteOf(git: Git, branch: string): Promise<string> {
  const keys = [`branch.${branch}.pushRemote`, 'remote.pushDefault', `branch.${branch}.remote`];
  const configured = await Promise.all(keys.map((key) => git.answer(['config', '--get', key])));
  const remotes = await git.lines(['remote']);
  const remote = [...configured, 'origin', remotes.length === 1 ? remotes[0] : undefined].find(
    (name) => name && remotes.includes(name),
  );
  if (remote) return remote;
  const advice =
    remotes.length === 0
      ? 'The repository has no remote. Add one on the machine with "git remote add origin URL".'
      : 'The repository has several remotes and no "origin". Choose one with "git config remote.pushDefault NAME".';
  throw new DroverError('GIT_NO_REMOTE', advice);
}

function refusalOf(error: unknown): unknown {
  if (!(error instanceof GitExit)) return error;
  if (error.stdout.includes('\t[remote rejected]'))
    return withOutput('GIT_PUSH_REJECTED', 'The remote declined the push.', error);
  // A pre-push hook stops git before it has reported on any ref.
  if (error.exitCode !== 1 || /^!\t/m.test(error.stdout) || /^fatal: /m.test(error.stderr)) return error;
  const stderr = `${error.stdout}${error.stderr.replace(/^error: failed to push some refs.*/m, '')}`;
  return withOutput('GIT_HOOK_FAILED', 'A git hook refused the push.', new GitExit(1, stderr, ''));
}

/** Pushes the current branch under its own name, whatever it tracks and whatever refspecs are configured. */
export async function pushBranch(git: Git, expected: string | undefined): Promise<Pushed> {
  const branch = await git.answer(['branch', '--show-current']);
  if (!branch) throw new DroverError('REF_NOT_FOUND', 'No branch is checked out, so there is none to push.');
  const ref = `refs/heads/${branch}`;
  const tip = await git.commitOf(ref);
  if (!tip) throw new DroverError('REF_NOT_FOUND', 'The branch has no commits yet.');
  if (expected && expected !== tip)
    throw new DroverError('CHANGES_STALE', 'The branch has moved since you looked. Look again.');
  const remote = await remoteOf(git, branch);
  const tracks = await git.answer(['config', '--get', `branch.${branch}.merge`]);
  const report = await git
    .write(['push', '--porcelain', ...(tracks ? [] : ['--set-upstream']), '--', remote, `${ref}:${ref}`])
    .catch((error) => explainGit('push', CAUSES)(refusalOf(error)));
  return { remote, branch, upToDate: report.includes(`=\t${ref}:`) };
}
