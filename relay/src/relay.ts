import { MACHINE_SOCKET_PATH, PEOPLE_SOCKET_PATH } from '@drover/schemas/link';
import { listenLocally } from '@drover/schemas/wire/local-socket';
import { invitationRoutes } from './accounts/invitations/routes';
import { oidcRoutes } from './accounts/oidc/routes';
import { issueSetupToken, setupRoutes } from './accounts/setup';
import { signInRoutes } from './accounts/sign-in';
import { bundleRoutes } from './bundle/routes';
import type { Config } from './config';
import { enrolmentRoutes } from './enrolment/enrol';
import { sendJson } from './http/json';
import { type Endpoints, serveHttp } from './http/server';
import { machineSocket } from './link/socket';
import type { Log } from './log';
import { openForServing } from './operator/claim';
import { operatorRouter } from './operator/router';
import { socketPath } from './operator/socket';
import { peopleSocket } from './people/socket';
import type { OpenServices, Services } from './services';
import { site } from './site/site';
import { UPKEEP_EVERY_MS, upkeep } from './upkeep';

export interface Relay extends OpenServices {
  url: string;
  /** The one-time link that creates the owner's account, while there is none. */
  setupUrl: string | undefined;
}

export function endpoints(services: Services): Endpoints {
  return {
    routes: {
      'GET /healthz': (_request, response) => sendJson(response, { ok: true }),
      ...setupRoutes(services),
      ...signInRoutes(services),
      ...oidcRoutes(services),
      ...invitationRoutes(services),
      ...enrolmentRoutes(services),
      ...bundleRoutes(services),
    },
    sockets: { [PEOPLE_SOCKET_PATH]: peopleSocket(services), [MACHINE_SOCKET_PATH]: machineSocket(services) },
    site: site(services.config),
  };
}

export async function startRelay(config: Config, log: Log): Promise<Relay> {
  const opened = await openForServing(config, log);
  const { services, failed } = opened;
  const stops: (() => void)[] = [];
  const close = () => {
    for (const stop of stops.splice(0)) stop();
    return opened.close();
  };

  try {
    const setupToken = await issueSetupToken(services.db);
    const onFault = (err: unknown) => log.error({ err }, "An operator's command failed");
    stops.push(
      await listenLocally(socketPath(config), (peer) =>
        peer.serve({ router: operatorRouter, context: services, onFault }),
      ),
    );
    const timer = setInterval(
      () => upkeep(services).catch((err) => log.error({ err }, 'Upkeep failed')),
      UPKEEP_EVERY_MS,
    );
    stops.push(() => clearInterval(timer));
    const { url, close: closeHttp } = await serveHttp(endpoints(services), config, log);
    stops.push(closeHttp);
    const setupUrl = setupToken && `${config.publicUrl ?? url}/setup#${setupToken}`;
    return { url, setupUrl, services, failed, close };
  } catch (error) {
    await close();
    throw error;
  }
}
