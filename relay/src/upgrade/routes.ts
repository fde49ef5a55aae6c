import { AGENT_PACKAGE_INFO_PATH } from '@drover/schemas/agent-package';
import { DroverError } from '@drover/schemas/errors';
import { type Routes, sendJson } from '../http/json';
import { authenticateMachine } from '../link/socket';
import type { Services } from '../services';
import { servedAgent } from './served';

export function upgradeRoutes(services: Services): Routes {
  return {
    [`GET ${AGENT_PACKAGE_INFO_PATH}`]: async (request, response) => {
      await authenticateMachine(services, request);
      const served = await servedAgent(services.config.assetsDir);
      if (!served) throw new DroverError('NOT_FOUND', 'This relay was built without the agent package.');
      sendJson(response, served);
    },
  };
}
