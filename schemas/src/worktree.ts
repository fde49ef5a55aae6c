import { z } from 'zod';
import { Id } from './fields';

/** git has the last word on a name. This keeps it from being read as a flag. Blank means absent. */
const RefName = z
  .string()
  .trim()
  .max(200)
  .regex(/^(?!-)[^\s\p{Cc}]*$/u, 'Must not start with "-" or contain spaces');

export const WorktreeChoice = z.strictObject({
  /** Without it, one is made up for the session. A branch that exists is checked out as it is. */
  branch: RefName.optional(),
  /** Where a new branch starts. Without it, at the commit that the folder has checked out. */
  base: RefName.optional(),
});
export type WorktreeChoice = z.infer<typeof WorktreeChoice>;

export interface Worktree {
  /** The session that it was made for, which names it even after that has been removed. */
  sessionId: string;
  path: string;
  repository: string;
  branch: string;
  base: string;
  createdAt: number;
  /** Absent once the session has been removed. */
  sessionTitle?: string;
  /** Whether any running session works in it. */
  inUse: boolean;
}

/** What became of a removed session's worktree. */
export interface Release {
  worktree: Worktree;
  /** Absent if it was removed too. */
  keptBecause?: string;
}

/** The first few of something, and how many there are. */
export interface Sample {
  count: number;
  names: string[];
}

/** What removing a worktree would destroy. */
export interface Losses {
  /** Uncommitted, whether tracked or not. */
  files: Sample;
  /** Those that no other branch or tag has. The branch's own copy on a remote does not count. */
  commits: Sample;
  /** Such as `.env`, which may be the only copy. A folder counts as one. */
  ignored: Sample;
  /** What else may be lost, but cannot be listed. */
  warning?: string;
  deletesBranch: boolean;
  /** Present if there is work to lose. Passing it as `discard` confirms the loss of exactly this. */
  digest?: string;
}

export const InspectWorktreeInput = z.strictObject({ sessionId: Id, keepBranch: z.boolean().optional() });
export type InspectWorktreeInput = z.infer<typeof InspectWorktreeInput>;

export const RemoveWorktreeInput = InspectWorktreeInput.extend({ discard: z.string().max(64).optional() });
export type RemoveWorktreeInput = z.infer<typeof RemoveWorktreeInput>;
