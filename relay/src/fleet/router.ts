import { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { type FleetChange, MachineName, type MachineView } from '@drover/schemas/machine';
import { packGrid } from '@drover/schemas/packed-grid';
import { VISIBILITIES } from '@drover/schemas/permissions';
import { MachineLabels, type ProviderGridChange } from '@drover/schemas/source';
import { z } from 'zod';
import { asMember } from '../accounts/members/authority';
import type { CallContext } from '../people/access';
import { MachineRef, procedure, router } from '../people/trpc';
import { commonOf } from '../sources/alike';
import { watchGrid } from '../sources/grid';
import { storable } from '../storable';
import { naming } from './names';
import { WatchInput, watchFleet } from './watch';

const UNIQUE_VIOLATION = 'P2002';

/** It takes its turn, or it could upset an enrolment that has chosen a name, or the removal of the owner. */
async function update(
  ctx: CallContext,
  id: string,
  data: Prisma.MachineUncheckedUpdateManyInput,
): Promise<void> {
  await asMember(ctx, (tx) => tx.machine.updateMany({ where: { id, revokedAt: null }, data }));
  await ctx.fleet.refresh({ id });
}

export const fleetRouter = router({
  watch: procedure.input(WatchInput.optional()).subscription(async function* ({
    ctx,
    input,
    signal,
  }): AsyncGenerator<FleetChange[]> {
    for await (const changes of watchFleet(ctx.fleet, ctx.connection.member, { ...input, signal })) {
      yield changes;
      // Changes coalesce meanwhile, so a busy machine cannot flood a slow reader.
      await ctx.connection.caughtUp();
    }
  }),

  providers: procedure
    .input(z.object({ packed: z.boolean().optional() }).optional())
    .subscription(async function* ({ ctx, input, signal }): AsyncGenerator<ProviderGridChange[]> {
      for await (const changes of watchGrid(ctx, signal))
        yield input?.packed ? [packGrid(changes, commonOf)] : changes;
    }),
});

export const machinesRouter = router({
  list: procedure.query(({ ctx }): MachineView[] =>
    ctx.fleet
      .visibleTo(ctx.connection.member)
      .map((machine) => ({ ...machine.view(), runningSessions: machine.runningIds.length })),
  ),

  rename: procedure.input(MachineRef.extend({ name: MachineName })).mutation(async ({ ctx, input }) => {
    await update(ctx, input.machineId, naming(input.name)).catch((error) => {
      if (!(error instanceof Prisma.PrismaClientKnownRequestError && error.code === UNIQUE_VIOLATION))
        throw error;
      throw new DroverError(
        'NAME_TAKEN',
        `Your team already has a machine named "${input.name}". Choose another.`,
      );
    });
  }),

  setVisibility: procedure
    .input(MachineRef.extend({ visibility: z.enum(VISIBILITIES) }))
    .mutation(async ({ ctx, input: { machineId, visibility } }) => {
      const { member } = ctx.connection;
      // A private machine with no owner would be lost to everyone.
      const ownerId = ctx.fleet.find(member, machineId).ownerId ?? member.userId;
      await update(ctx, machineId, { visibility, ownerId });
    }),

  setLabels: procedure
    .input(MachineRef.extend({ labels: MachineLabels }))
    .mutation(({ ctx, input }) => update(ctx, input.machineId, { labels: storable(input.labels) })),

  setCap: procedure
    .input(MachineRef.extend({ maxSessions: z.int().min(1).max(LIMITS.liveSessions).nullable() }))
    .mutation(({ ctx, input: { machineId, maxSessions } }) => update(ctx, machineId, { maxSessions })),

  setDraining: procedure
    .input(MachineRef.extend({ draining: z.boolean() }))
    .mutation(({ ctx, input: { machineId, draining } }) => update(ctx, machineId, { draining })),

  revoke: procedure.input(MachineRef).mutation(async ({ ctx, input }) => {
    await update(ctx, input.machineId, { revokedAt: new Date(), nameKey: null });
    await ctx.fleet.flush();
    await ctx.db.closedDialog.deleteMany({ where: { machineId: input.machineId } });
  }),

  dismissDuplicate: procedure
    .input(MachineRef)
    .mutation(({ ctx, input }) => update(ctx, input.machineId, { duplicateSeenAt: null })),
});
