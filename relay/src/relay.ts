import { MACHINE_SOCKET_PATH, PEOPLE_SOCKET_PATH } from '@drover/schemas/link';
import { listenLocally } from '@drover/schemas/wire/local-socket';
import { invitationRoutes } from './accounts/invitations/routes';
import { oidcRoutes } from './accounts/oidc/routes';
import { issueSetupToken, setupRoutes } from './accounts/setup';
import { signInRoutes } from './accounts/sign-in';
import { bundleRoutes } from './bundle/routes';
import type { Config } from './config';
import { enrolmentRoutes } from './enrolment/enrol';
import { type Endpoints, serveHttp } from './http/server';
import { machineSocket } from './link/socket';
import type { Log } from './log';
import { monitoringRoutes } from './monitoring/routes';
import { windDown } from './monitoring/stopping';
import { claimForServing } from './operator/claim';
import { operatorRouter } from './operator/router';
import { socketPath } from './operator/socket';
import { peopleSocket } from './people/socket';
import { type OpenServices, openServices, type Services } from './services';
import { site } from './site/site';
import { upgradeRoutes } from './upgrade/routes';
import { UPKEEP_EVERY_MS, upkeep } from './upkeep';

export interface Relay extends OpenServices {
  url: string;
  /** The one-time link that creates the owner's account, while there is none. */
  setupUrl: string | undefined;
  /** Closes it, but first lets what is under way finish. */
  stop(): Promise<void>;
}

export function endpoints(services: Services): Endpoints {
  return {
    routes: {
      ...monitoringRoutes(services),
      ...setupRoutes(services),
      ...signInRoutes(services),
      ...oidcRoutes(services),
      ...invitationRoutes(services),
      ...enrolmentRoutes(services),
      ...bundleRoutes(services),
      ...upgradeRoutes(services),
    },
    sockets: { [PEOPLE_SOCKET_PATH]: peopleSocket(services), [MACHINE_SOCKET_PATH]: machineSocket(services) },
    site: site(services.config),
    activity: services.activity,
  };
}

export async function startRelay(config: Config, log: Log): Promise<Relay> {
  const opened = await claimForServing(config, () => openServices(config, log));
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
    const { url, stopListening, close: closeHttp } = await serveHttp(endpoints(services), config, log);
    stops.push(closeHttp);
    const setupUrl = setupToken && `${config.publicUrl ?? url}/setup#${setupToken}`;
    return {
      url,
      setupUrl,
      services,
      failed,
      close,
      stop: () => windDown(services, stopListening).finally(close),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
