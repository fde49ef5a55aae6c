import { Assignment, SOURCE_LIMITS, SourceAddress, SourceContent } from '@drover/schemas/source';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import { requirePolicy } from '../config/policy';
import type { Services } from '../daemon/services';
import { RELAY } from './assignments';
import { summariseProviders } from './summary';
import { watchSources } from './watch';

const { procedure } = initTRPC.context<Services>().create(ROUTER_OPTIONS);

/** What the relay itself calls. `@drover/schemas/source` describes these. */
export const sourceLinkProcedures = {
  assignSources: procedure
    .input(Assignment.array().max(SOURCE_LIMITS.sources))
    .subscription(({ ctx: { sources, assignments }, input, signal }) => {
      assignments.assign(input);
      return watchSources(sources, () => assignments.states, signal);
    }),

  fetchSource: procedure.input(SourceAddress).subscription(({ ctx: { config, sources }, input, signal }) => {
    requirePolicy({ config, caller: RELAY }, 'allowRemoteSources');
    return sources.fetcher.inspect(input, signal);
  }),

  supplyIndex: procedure.input(SourceContent).mutation(({ ctx, input }) => ctx.assignments.supply(input)),

  summariseProviders: procedure.subscription(({ ctx: { sources }, signal }) =>
    watchSources(sources, () => summariseProviders(sources), signal),
  ),
};
