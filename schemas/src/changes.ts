import { z } from 'zod';
import { Id } from './fields';
import { LIMITS } from './limits';

/** `branch` is everything since the base, whether committed or not. Without a base it is `uncommitted`. */
const Scope = z.enum(['uncommitted', 'branch']);
export type Scope = z.infer<typeof Scope>;

export interface ChangedFile {
  /** From the top of the repository. A byte that is not UTF-8 is written as `\xe9`. */
  path: string;
  /** Its name before it was renamed. */
  from?: string;
  status: 'added' | 'untracked' | 'modified' | 'deleted' | 'renamed' | 'conflicted';
  /** Only `text`, `symlink` and `submodule` have lines. `repository` is an untracked one inside this. */
  kind: 'text' | 'symlink' | 'submodule' | 'binary' | 'large' | 'repository' | 'unreadable';
  added?: number;
  removed?: number;
  /** Absent if it was deleted. */
  bytes?: number;
  /** Set if it became executable, or stopped being so. */
  executable?: boolean;
  /** Differs whenever its diff may. */
  version: string;
}

export interface Changes {
  scope: Scope;
  /** The top folder of the checkout. */
  root: string;
  /** Absent while HEAD is detached. */
  branch?: string;
  /** Absent before the first commit. */
  head?: { commit: string; subject: string };
  /** What `branch` compares with, and how many commits have been made since. */
  base?: { name: string; commits: number };
  upstream?: { name: string; behind: number };
  /** How many of its commits no remote is known to have. */
  unpushed: number;
  /** How many files are uncommitted, whatever the scope. */
  uncommitted: number;
  /** The session that the worktree was made for, if this is one. */
  worktreeOf?: string;
  files: ChangedFile[];
  /** How many more there are than are listed. */
  omitted: number;
  /** Set when the repository is the user's home folder, where untracked files are likely to be secrets. */
  hidesUntracked?: boolean;
}

export interface FileDiff {
  /** The hunks of a unified diff, without file headers. */
  hunks: string;
  truncated: boolean;
}

const FilePath = z
  .string()
  .min(1)
  .max(4 * LIMITS.pathLength);

export const ChangesInput = z.strictObject({ sessionId: Id, scope: Scope.default('uncommitted') });
export type ChangesInput = z.infer<typeof ChangesInput>;

export const FileDiffInput = ChangesInput.extend({ path: FilePath });
export type FileDiffInput = z.infer<typeof FileDiffInput>;

export const CommitInput = z.strictObject({
  sessionId: Id,
  commitId: Id,
  message: z
    .string()
    .trim()
    .min(1, 'Write a commit message')
    .max(LIMITS.commitMessageLength)
    .regex(/^[^\0]*$/, 'Must not contain NUL'),
  /** As they are listed among the uncommitted files. */
  paths: z.array(FilePath).min(1, 'Choose at least one file').max(LIMITS.changedFiles),
});
export type CommitInput = z.infer<typeof CommitInput>;

export const PushInput = z.strictObject({
  sessionId: Id,
  pushId: Id,
  /** The head that the caller saw. The push is refused if the branch has moved on. */
  commit: z
    .string()
    .regex(/^[\da-f]{40,64}$/)
    .optional(),
});
export type PushInput = z.infer<typeof PushInput>;

export interface Pushed {
  remote: string;
  branch: string;
  /** Whether the remote had it all already. */
  upToDate: boolean;
}
