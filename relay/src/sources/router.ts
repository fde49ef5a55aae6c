import { Commit, Digest, NewTeamSource, Pin, SourceRef } from '@drover/schemas/source';
import { z } from 'zod';
import { procedure, router } from '../people/trpc';
import { add, approve, consent, discard, findSource, remove, retry, review, rollBack } from './actions';
import { showReview } from './show-review';
import { watchSources } from './views';

/** `@drover/schemas/source` describes these. */
export const sourcesRouter = router({
  watch: procedure.subscription(({ ctx, signal }) => watchSources(ctx, signal)),

  add: procedure.input(NewTeamSource).mutation(({ ctx, input }) => add(ctx, input)),

  review: procedure
    .input(SourceRef.extend({ via: z.string().max(64).optional() }))
    .mutation(({ ctx, input }) => review(ctx, input)),

  getReview: procedure
    .input(SourceRef.extend({ digest: Digest }))
    .query(({ ctx, input }) => showReview(ctx, findSource(ctx, input.sourceId), input.digest)),

  approve: procedure.input(SourceRef.extend(Pin.shape)).mutation(({ ctx, input }) => approve(ctx, input)),

  discard: procedure.input(SourceRef).mutation(({ ctx, input }) => discard(ctx, input)),

  rollback: procedure
    .input(SourceRef.extend({ from: Commit.optional() }))
    .mutation(({ ctx, input }) => rollBack(ctx, input)),

  remove: procedure.input(SourceRef).mutation(({ ctx, input }) => remove(ctx, input)),

  consent: procedure
    .input(SourceRef.required().extend({ digest: Digest.nullable() }))
    .mutation(({ ctx, input }) => consent(ctx, input)),

  retry: procedure.input(SourceRef).mutation(({ ctx, input }) => retry(ctx, input)),
});
