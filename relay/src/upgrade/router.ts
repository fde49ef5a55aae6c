import { shellWord } from '@drover/schemas/shell-word';
import { procedure, router } from '../people/trpc';
import { agentPackagePath } from '../site/agent-package';
import { servedAgent } from './served';

export const agentPackageRouter = router({
  /** Null if the relay was built without one. */
  get: procedure.query(async ({ ctx: { config, connection } }) => {
    const served = await servedAgent(config.assetsDir);
    if (!served) return null;
    const url = connection.relayUrl + (await agentPackagePath(config.assetsDir));
    return { ...served, installCommand: `npm install -g ${shellWord(url)}` };
  }),
});
