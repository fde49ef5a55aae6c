import type { Account } from '@drover/schemas/machine';
import { procedure, router } from '../people/trpc';

export const accountRouter = router({
  get: procedure.query(({ ctx }): Account => ctx.connection.account),
});
