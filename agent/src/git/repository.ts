import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { explainGit } from './failures';
import { Git } from './run';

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
  // One at a time, as a path may have a newline in it.
  const ask = (question: string) => new Git(folder).text(['rev-parse', question]);
  const [top, gitDir, commonDir, format] = await Promise.all([
    ask('--show-toplevel'),
    ask('--absolute-git-dir'),
    ask('--git-common-dir'),
    ask('--show-object-format'),
  ]).catch(explainGit('open the repository'));
  const empty = (type: string) => createHash(format).update(`${type} 0\0`).digest('hex');
  return {
    git: new Git(top),
    gitDir,
    commonDir: resolve(folder, commonDir),
    emptyBlob: empty('blob'),
    emptyTree: empty('tree'),
  };
}
