import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { LOCAL_CALLER } from '@drover/schemas/fields';
import { parseOpenRequest } from '@drover/schemas/terminal/open-request';
import { listenLocally } from '@drover/schemas/wire/local-socket';
import { BundleSync } from '../bundle/sync';
import { SessionChanges } from '../changes/changes';
import { Chats } from '../chat/chats';
import { withLock } from '../config/lock';
import { ConfigStore } from '../config/store';
import { ConfigurationStore } from '../configurations/store';
import type { Home } from '../home';
import { reportClosedDialogs } from '../inbox/report';
import { Outbox } from '../link/outbox';
import { RelayLink } from '../link/relay-link';
import { linkRouter } from '../link/router';
import { daemonSocket, dialLocally } from '../local/sockets';
import type { Log } from '../log';
import { AGENT_VERSION } from '../package';
import { ProviderCatalog } from '../providers/catalog';
import { keepRecordingsBounded } from '../recordings/retention';
import { Search } from '../search/search';
import { Sessions } from '../sessions/sessions';
import { Assignments } from '../sources/assignments';
import { Sources } from '../sources/sources';
import { SourceStore } from '../sources/store';
import { Usage } from '../usage/usage';
import { machineRouter } from './router';
import type { Services } from './services';

interface DaemonOptions {
  home: Home;
  log: Log;
  onStopped(): void;
}

/** Resolves, once the daemon serves its socket, to the function that stops it. Sessions outlive it. */
export function startDaemon(options: DaemonOptions): Promise<() => void> {
  return withLock(join(options.home.root, 'daemon'), async () => {
    const running = await dialLocally(daemonSocket(options.home));
    running?.close();
    if (running)
      throw new DroverError(
        'DAEMON_ALREADY_RUNNING',
        `A daemon is already running for ${options.home.root}.`,
      );
    return serve(options);
  });
}

async function serve({ home, log, onStopped }: DaemonOptions): Promise<() => void> {
  log.info(`Daemon ${AGENT_VERSION} starting, pid ${process.pid}`);
  const onFault = (error: unknown, path: string | undefined) => log.error(`${path} failed`, error);
  const config = new ConfigStore(home);
  const configurations = new ConfigurationStore({ home, config, log });
  const store = new SourceStore(home, log);
  const providers = await ProviderCatalog.open({
    home,
    config,
    configurations,
    log,
    watch: true,
    ...store.forCatalog,
  });
  const sources = new Sources({ store, config, providers, log });
  const assignments = new Assignments(sources);
  const sessions = await Sessions.open({ home, log, config, providers });
  const chats = new Chats({ home, registry: sessions.registry, providers, log });
  const usage = await Usage.open({ home, log, registry: sessions.registry, providers, chats });
  const outbox = await Outbox.open(home.outbox, log);
  reportClosedDialogs(sessions.registry, outbox);
  const stopSweeping = keepRecordingsBounded({ home, config, sessions, log });
  const bundle = new BundleSync({ home, log, config, providers, outbox });

  const link = new RelayLink({
    home,
    log,
    serve: (peer, enrolment, snapshotSent) => {
      peer.serve({
        router: linkRouter,
        context: { ...services, snapshotSent },
        onFault,
        acceptTerminal: (channel, request) => sessions.attach(channel, parseOpenRequest(request)),
      });
      bundle.follow(enrolment, peer);
    },
  });

  const shutDown = () => {
    log.info('Daemon stopping');
    link.stop();
    stopListening();
    stopSweeping();
    usage.close();
    chats.close();
    sessions.close();
    assignments.close();
    sources.fetcher.close();
    void providers.close().finally(onStopped);
  };
  const services: Services = {
    home,
    log,
    config,
    providers,
    sources,
    assignments,
    sessions,
    changes: new SessionChanges({ home, sessions }),
    chats,
    search: new Search({ sessions, chats }),
    usage,
    configurations,
    outbox,
    link,
    shutDown,
  };

  const stopListening = await listenLocally(daemonSocket(home), (peer) =>
    peer.serve({
      router: machineRouter,
      context: { ...services, caller: LOCAL_CALLER },
      onFault,
      acceptTerminal: async (channel, raw) => {
        const request = { ...parseOpenRequest(raw), caller: LOCAL_CALLER };
        await sessions.attach(channel, request);
        await outbox.audit(request.readOnly ? 'terminal.watch' : 'terminal.type', {
          sessionId: request.sessionId,
        });
      },
    }),
  );
  await link.restart();
  return shutDown;
}
