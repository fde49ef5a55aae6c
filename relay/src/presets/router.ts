import { PresetRef, SavePresetInput } from '@drover/schemas/preset';
import { procedure, router } from '../people/trpc';

export const presetsRouter = router({
  list: procedure.query(({ ctx }) => ctx.presets.list(ctx.connection.member)),

  watch: procedure.subscription(async function* ({ ctx: { presets, connection }, signal }) {
    for await (const list of presets.watch(connection.member, signal)) {
      yield list;
      await connection.caughtUp();
    }
  }),

  save: procedure
    .input(SavePresetInput)
    .mutation(({ ctx: { presets, connection }, input }) =>
      presets.save(connection.member, input, connection.caller.name),
    ),

  remove: procedure
    .input(PresetRef)
    .mutation(({ ctx, input }) => ctx.presets.remove(ctx.connection.member.teamId, input.presetId)),
});
