import { CONFIGURATION_LIMITS } from '@drover/schemas/configuration';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import type { Services } from '../daemon/services';

const { procedure } = initTRPC.context<Services>().create(ROUTER_OPTIONS);

/** What the relay itself calls. */
export const configurationLinkProcedures = {
  /** The team's whole list. The store checks each, so that one bad configuration costs only itself. */
  setConfigurations: procedure
    .input(z.object({ configurations: z.array(z.unknown()).max(CONFIGURATION_LIMITS.perTeam) }))
    .mutation(({ ctx, input }) => ctx.configurations.replace(input.configurations)),
};
