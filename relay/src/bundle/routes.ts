import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUNDLE_FILE, BUNDLE_PATH } from '@drover/schemas/bundle';
import { DroverError } from '@drover/schemas/errors';
import type { Routes } from '../http/json';
import { authenticateMachine } from '../link/socket';
import type { Services } from '../services';

export function bundleRoutes(services: Services): Routes {
  return {
    [`GET ${BUNDLE_PATH}`]: async (request, response) => {
      await authenticateMachine(services, request);
      const bundle = await readFile(join(services.config.assetsDir, BUNDLE_FILE)).catch((cause) => {
        throw new DroverError('NOT_FOUND', 'This relay was built without the built-in providers.', { cause });
      });
      response
        .writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' })
        .end(bundle);
    },
  };
}
