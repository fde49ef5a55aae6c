import { UsageRequests } from '@drover/schemas/usage-link';
import { announceUsage, answerUsage } from '@drover/schemas/usage-serving';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import type { Services } from '../daemon/services';

const { procedure } = initTRPC.context<Services>().create(ROUTER_OPTIONS);

/** What the relay itself calls. `@drover/schemas/usage-link` describes these. */
export const usageLinkProcedures = {
  announceUsage: procedure.subscription(({ ctx, signal }) => announceUsage(ctx.usage, signal)),

  readUsage: procedure.input(UsageRequests).query(({ ctx, input }) => answerUsage(ctx.usage, input)),
};
