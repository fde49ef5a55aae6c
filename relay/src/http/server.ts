import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { DroverError, knownReason, reasonOf } from '@drover/schemas/errors';
import type { Config } from '../config';
import type { Log } from '../log';
import type { Activity } from '../monitoring/activity';
import { watchRequest } from '../monitoring/requests';
import { basePathOf, stripBasePath } from './base-path';
import { noteClient } from './client-address';
import type { Handler, Routes } from './json';
import { checkOrigin } from './origin';
import { refuseRequest, refuseUpgrade } from './refusals';
import { safetyHeaders } from './safety-headers';
import type { UpgradeHandler } from './upgrade';

const REQUEST_TIMEOUT_MS = 30_000;

export interface Endpoints {
  routes: Routes;
  sockets: Record<string, UpgradeHandler>;
  /** Gets what no route or socket takes, outside /api. */
  site: { request: Handler; upgrade?: UpgradeHandler };
  activity?: Activity;
}

export interface HttpServer {
  url: string;
  /** Takes no new connections, and lets the requests under way finish. */
  stopListening(): void;
  /** Leaves upgraded sockets to their owners. */
  close(): void;
}

export const pathOf = (request: IncomingMessage) => request.url?.split('?')[0] ?? '';

function notFound(): never {
  throw new DroverError('NOT_FOUND', 'The relay has no such route. Check the address and the method.');
}

function notUpgraded(): never {
  throw new DroverError(
    'INVALID_INPUT',
    'This address takes a WebSocket. A proxy in front of the relay must pass on the Upgrade and Connection headers.',
  );
}

export async function serveHttp(endpoints: Endpoints, config: Config, log: Log): Promise<HttpServer> {
  const routes = new Map(Object.entries(endpoints.routes));
  const sockets = new Map(Object.entries(endpoints.sockets));
  const { activity } = endpoints;
  const headers = safetyHeaders(config);
  const basePath = basePathOf(config.publicUrl);
  const arrive = (request: IncomingMessage) => {
    stripBasePath(request, basePath);
    noteClient(request, config.trustedProxies);
  };
  const reasonFor = (err: unknown, request: IncomingMessage) => {
    if (!knownReason(err)) log.error({ err, path: pathOf(request) }, 'A request failed');
    return reasonOf(err);
  };

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, async (request, response) => {
    try {
      response.setHeaders(headers);
      if (basePath && pathOf(request) === basePath) {
        const location = request.url?.replace(basePath, `${basePath}/`);
        return void response.writeHead(307, { location }).end();
      }
      arrive(request);
      const path = pathOf(request);
      if (sockets.has(path)) notUpgraded();
      const route = routes.get(`${request.method === 'HEAD' ? 'GET' : request.method} ${path}`);
      if (activity) watchRequest({ activity, log }, response, route ? path : 'other');
      const isApi = path.startsWith('/api/');
      if (isApi) checkOrigin(request, config.publicUrl);
      await (route ?? (isApi ? notFound : endpoints.site.request))(request, response);
    } catch (error) {
      refuseRequest(response, reasonFor(error, request));
    }
  });
  server.on('upgrade', async (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    try {
      arrive(request);
      checkOrigin(request, config.publicUrl);
      await (sockets.get(pathOf(request)) ?? endpoints.site.upgrade ?? notFound)({ request, socket, head });
    } catch (error) {
      refuseUpgrade(socket, reasonFor(error, request));
    }
  });

  await once(server.listen(config.port, config.host), 'listening').catch((cause) => {
    throw cannotListen(config, cause);
  });
  server.on('error', (err) => log.error({ err }, 'Could not accept a connection'));
  return {
    url: `http://${reachableHost(config.host)}:${(server.address() as AddressInfo).port}`,
    stopListening: () => server.close(),
    close: () => server.close().closeAllConnections(),
  };
}

function reachableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}

function cannotListen({ host, port }: Config, cause: NodeJS.ErrnoException): DroverError {
  const message =
    cause.code === 'EADDRINUSE'
      ? `Port ${port} on ${host} is already in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port} (${cause.code}). Check --host and --port.`;
  return new DroverError('PORT_UNAVAILABLE', message, { cause });
}
