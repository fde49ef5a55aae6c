import { procedure, router } from '../daemon/trpc';
import { watchLog } from './watch';

export const logsRouter = router({
  watch: procedure.subscription(({ ctx, signal }) => watchLog(ctx.home.logs, signal)),
});
