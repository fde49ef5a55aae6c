import { DroverError } from '@drover/schemas/errors';
import { createProxyServer, proxyUpgrade } from 'httpxy';
import type { Endpoints } from '../http/server';

/** Passes pages and the hot-reload socket to `next dev`, so that they share the relay's origin. */
export function devProxy(target: string): Endpoints['site'] {
  const proxy = createProxyServer({ target });
  const unreachable = (cause: unknown) => {
    const message =
      'The dashboard\'s "next dev" server (DROVER_WEB_DEV_URL) is not answering. Reload shortly.';
    throw new DroverError('NOT_FOUND', message, { cause });
  };
  return {
    request: (request, response) => proxy.web(request, response).catch(unreachable),
    upgrade: async ({ request, socket, head }) => {
      await proxyUpgrade(target, request, socket, head).catch(unreachable);
    },
  };
}
