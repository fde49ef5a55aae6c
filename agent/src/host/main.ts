/** The session host's process. The daemon starts it as `host.js HOME ID`. */
import '../zod-settings';
import { INTERRUPTED } from '@drover/schemas/terminal/channels';
import { parseOpenRequest } from '@drover/schemas/terminal/open-request';
import { listenLocally } from '@drover/schemas/wire/local-socket';
import { homeAt } from '../home';
import { fileLog } from '../log';
import { Host } from './host';
import { hostSocket, installedHostBuild } from './protocol';
import { hostRouter } from './router';

const [root = '', id = ''] = process.argv.slice(2);
const home = homeAt(root);
const log = fileLog(home.logs, 'host');
const build = installedHostBuild();

// Exiting would take every session along.
process.on('uncaughtException', (error) => log.error('Unexpected error', error));

let stopListening = () => {};
const host = new Host({
  id,
  home,
  log,
  onIdle: () => {
    stopListening();
    process.exit(0);
  },
});

const listening = listenLocally(hostSocket(home, id), (peer) =>
  peer.serve({
    router: hostRouter,
    context: { host, build },
    onFault: (error, path) => log.error(`${path} failed`, error),
    acceptTerminal: (channel, raw) => {
      const request = parseOpenRequest(raw);
      // A session that has just ended is the daemon's to show, once it has heard.
      if (host.find(request.sessionId)) host.terminal(request.sessionId).viewers.attach(channel, request);
      else channel.close(INTERRUPTED);
    },
  }),
);
void listening.then((stop) => {
  stopListening = stop;
  log.info(`Host ${id} started, pid ${process.pid}`);
  process.send?.('listening');
});
