import { Id } from '@drover/schemas/fields';
import type { SessionUsage } from '@drover/schemas/usage';
import { MachineRef, procedure, router } from '../people/trpc';
import { storedUsage } from './session';

export const usageRouter = router({
  session: procedure
    .input(MachineRef.extend({ sessionId: Id }))
    .query(({ ctx, input }): Promise<SessionUsage | null> => storedUsage(ctx.db, input)),
});
