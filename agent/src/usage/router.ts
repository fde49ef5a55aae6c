import { SessionRef } from '@drover/schemas/session';
import { procedure, router } from '../daemon/trpc';

export const usageRouter = router({
  /** Also for a session that has been removed. */
  get: procedure.input(SessionRef).query(({ ctx, input }) => ctx.usage.get(input.sessionId)),

  /** Yields the report, and then each revision. */
  watch: procedure
    .input(SessionRef)
    .subscription(({ ctx, input, signal }) => ctx.usage.watch(input.sessionId, signal)),
});
