import { FolderPath } from '@drover/schemas/fields';
import { InspectWorktreeInput, RemoveWorktreeInput } from '@drover/schemas/worktree';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';
import { shortRef } from './checkout';

const RECENT_BRANCHES = ['--count=100', '--sort=-committerdate', 'refs/heads', 'refs/remotes'];

export const worktreesRouter = router({
  /** What a launch in this folder could start a worktree from. */
  bases: procedure.input(z.strictObject({ path: FolderPath.optional() })).query(async ({ ctx, input }) => {
    const { git } = await ctx.sessions.worktrees.openRepository(input.path);
    const [current, refs] = await Promise.all([
      git.answer(['branch', '--show-current']),
      git.lines(['for-each-ref', '--format=%(refname)', ...RECENT_BRANCHES]),
    ]);
    return { current, branches: refs.filter((ref) => !ref.endsWith('/HEAD')).map(shortRef) };
  }),

  list: procedure.query(({ ctx }) => ctx.sessions.worktrees.list()),

  watch: procedure.subscription(({ ctx, signal }) => ctx.sessions.worktrees.watch(signal)),

  /** A worktree, and what removing it would destroy. */
  inspect: procedure
    .input(InspectWorktreeInput)
    .query(({ ctx, input }) => ctx.sessions.worktrees.inspect(input)),

  /** Refused if work would be lost, unless `discard` is the digest that `inspect` gives for that work. */
  remove: procedure
    .input(RemoveWorktreeInput)
    .mutation(({ ctx, input }) => ctx.sessions.worktrees.remove(input)),
});
