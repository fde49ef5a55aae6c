import { ChangesInput, CommitInput, FileDiffInput, PushInput } from '@drover/schemas/changes';
import { procedure, router } from '../daemon/trpc';

export const changesRouter = router({
  /** The changed files in the repository that the session's folder is in. */
  get: procedure.input(ChangesInput).query(({ ctx, input }) => ctx.changes.get(input)),

  /** Yields them now and after each change. */
  watch: procedure
    .input(ChangesInput)
    .subscription(({ ctx, input, signal }) => ctx.changes.watch(input, signal)),

  diff: procedure.input(FileDiffInput).query(({ ctx, input }) => ctx.changes.diff(input)),

  /** Commits these files as they are now. Repeating it with the same `commitId` gives the same outcome. */
  commit: procedure.input(CommitInput).mutation(({ ctx, input }) => ctx.changes.commit(input)),

  /** Pushes the current branch, never by force. Repeating it with the same `pushId` gives the same outcome. */
  push: procedure.input(PushInput).mutation(({ ctx, input }) => ctx.changes.push(input)),
});
