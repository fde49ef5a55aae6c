import { Approval, ReviewRequest, SourceName } from '@drover/schemas/source';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';
import { approve, choose, remove, review, rollBack } from './actions';
import { listSources } from './listing';
import { watchSources } from './watch';

const Named = z.strictObject({ name: SourceName });
const Choice = z.strictObject({
  type: z.string().trim().toLowerCase().min(1).max(128),
  source: SourceName.nullable(),
});

/** `@drover/schemas/source` describes these. */
export const sourcesRouter = router({
  list: procedure.query(({ ctx }) => listSources(ctx.sources, ctx.assignments)),

  watch: procedure.subscription(({ ctx, signal }) =>
    watchSources(ctx.sources, () => listSources(ctx.sources, ctx.assignments), signal),
  ),

  review: procedure.input(ReviewRequest).subscription(({ ctx, input, signal }) => review(ctx, input, signal)),

  approve: procedure.input(Approval).mutation(({ ctx, input }) => approve(ctx, input)),

  rollback: procedure.input(Named).mutation(({ ctx, input }) => rollBack(ctx, input.name)),

  remove: procedure.input(Named).mutation(({ ctx, input }) => remove(ctx, input.name)),

  choose: procedure.input(Choice).mutation(({ ctx, input }) => choose(ctx, input)),
});
