import { checkConfiguration } from '@drover/schemas/configuration';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';

/** Nothing here installs or removes one: only the commands on the machine do. */
export const adaptersRouter = router({
  /** One that is still loading is left out, unless `wait` is set. */
  list: procedure.input(z.strictObject({ wait: z.boolean() }).optional()).query(async ({ ctx, input }) => {
    if (input?.wait) await ctx.providers.adapters.loaded;
    return ctx.providers.adapters.packages;
  }),

  /** Returns the issues with a configuration, which are none if it would be accepted. */
  checkConfiguration: procedure
    .input(z.strictObject({ configuration: z.unknown() }))
    .mutation(({ ctx, input }) => {
      const { configuration, issues } = checkConfiguration(input.configuration);
      return configuration ? ctx.providers.adapters.check(configuration) : issues;
    }),
});
