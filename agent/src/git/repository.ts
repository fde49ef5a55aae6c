import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { explainGit } from './failures';
import { Git } from './run';

const UNFINISHED = {
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
};

export interface Repository {
  /** Runs in the top folder of the checkout. */
  git: Git;
  /** This checkout's own index, HEAD and submodules. */
  gitDir: string;
  /** What all of the repository's checkouts share. */
  commonDir: string;
  emptyBlob: string;
  emptyTree: string;
}

export async function findRepository(folder: string): Promise<Repository> {
  // A path may have a newline in it, so the name of the hash is what parts them.
  const questions = [
    '--show-toplevel',
    '--show-object-format',
    '--absolute-git-dir',
    '--show-object-format',
    '--git-common-dir',
  ];
  const answers = await new Git(folder)
    .text(['rev-parse', ...questions])
    .catch(explainGit('open the repository'));
  const [top = '', format = '', gitDir = '', , commonDir = ''] = answers.split(/\n(sha1|sha256)\n/);
  const empty = (type: string) => createHash(format).update(`${type} 0\0`).digest('hex');
  return {
    git: new Git(top),
    gitDir,
    commonDir: resolve(folder, commonDir),
    emptyBlob: empty('blob'),
    emptyTree: empty('tree'),
  };
}

/** The name of what git has stopped in the middle of, if anything. */
export function unfinishedIn({ gitDir }: Repository): string | undefined {
  return Object.entries(UNFINISHED).find(([name]) => existsSync(join(gitDir, name)))?.[1];
}
