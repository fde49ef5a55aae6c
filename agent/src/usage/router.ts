import { router } from '../daemon/trpc';

export const usageRouter = router({});
