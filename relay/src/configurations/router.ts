import { router } from '../people/trpc';

export const configurationsRouter = router({});
