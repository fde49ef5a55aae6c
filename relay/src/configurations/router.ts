import { Identifier } from '@drover/schemas/adapter';
import { checkConfiguration, describeIssues } from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { procedure, router } from '../people/trpc';

const Revision = z.int().min(0);

export const configurationsRouter = router({
  list: procedure.query(({ ctx }) => ctx.configurations.store.list(ctx.connection.member.teamId)),

  watch: procedure.subscription(async function* ({ ctx: { configurations, connection }, signal }) {
    for await (const saved of configurations.store.watch(connection.member.teamId, signal)) {
      yield saved;
      await connection.caughtUp();
    }
  }),

  /** `revision` is that of the configuration that was edited, and is left out for a new one. */
  save: procedure
    .input(z.object({ configuration: z.unknown(), revision: Revision.default(0) }))
    .mutation(({ ctx: { configurations, connection }, input }) => {
      const { configuration, issues } = checkConfiguration(input.configuration);
      if (!configuration) throw new DroverError('PROVIDER_CONFIGURATION_INVALID', describeIssues(issues));
      const edit = { configuration, revision: input.revision, by: connection.caller.name };
      return configurations.store.save(connection.member.teamId, edit);
    }),

  remove: procedure
    .input(z.object({ configId: Identifier, revision: Revision.min(1).optional() }))
    .mutation(({ ctx, input }) => ctx.configurations.store.remove(ctx.connection.member.teamId, input)),
});
