import { router } from '../people/trpc';

export const usageRouter = router({});
