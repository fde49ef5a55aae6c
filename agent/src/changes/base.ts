import type { Git } from '../git/run';
import type { Status } from '../git/status';
import { shortRef } from '../worktrees/checkout';
import type { WorktreeRecord } from '../worktrees/store';

const USUAL_BASES = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
  'refs/heads/main',
  'refs/heads/master',
];

export interface Ref {
  name: string;
  commit: string;
  /** What a symbolic ref points to, and otherwise its own name. */
  target: string;
}

/** The refs that the base and the count of unpushed commits depend on. */
export async function readRefs(git: Git, { branch }: Status, worktree?: WorktreeRecord): Promise<Ref[]> {
  const patterns = [...USUAL_BASES, branch && `refs/remotes/*/${branch}`, worktree?.base].filter(
    (each) => each !== undefined,
  );
  const lines = await git.lines(['for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...patterns]);
  return lines.map((line) => {
    const [name = '', commit = '', target] = line.split(' ');
    return { name, commit, target: target || name };
  });
}

function chooseBase(refs: Ref[], branch?: string, worktree?: WorktreeRecord) {
  const named = (name: string) => refs.find((ref) => ref.name === name);
  if (worktree) return named(worktree.base) ?? { target: worktree.baseCommit, commit: worktree.baseCommit };
  return USUAL_BASES.map(named).find((ref) => ref && ref.name !== `refs/heads/${branch}`);
}

/** Where the branch left its base, so that what the base has gained since does not show as undone. */
export async function findBase(
  git: Git,
  { head, branch }: Status,
  { refs, worktree }: { refs: Ref[]; worktree?: WorktreeRecord },
) {
  const base = chooseBase(refs, branch, worktree);
  const fork = head && base && (await git.answer(['merge-base', head, base.commit]));
  if (!base || !fork) return undefined;
  const commits = Number(await git.text(['rev-list', '--count', `${fork}..${head}`, '--']));
  return { name: shortRef(base.target), commits, fork };
}
