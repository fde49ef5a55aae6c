/** Like `npm start`, with its own data, Next's dev server for the dashboard, and a restart after each edit. */
import { watch } from 'chokidar';
import { inRoot } from './commands';
import { LocalDrover } from './local-drover';
import { build } from './targets';

const PROGRAMS = ['prisma', 'relay', 'agent'];
const SOURCES = [
  'schemas',
  'prisma/schema.prisma',
  'prisma/migrations',
  'prisma/src',
  'relay/src',
  'agent/src',
  'agent/providers',
];
const SETTLE_MS = 200;

process.env.DROVER_HOME ||= inRoot('.cache/dev-home');
await build(PROGRAMS);

const relayEnv: NodeJS.ProcessEnv = {};
const local = new LocalDrover(relayEnv);
const dashboard = local.add({
  name: "dashboard's dev server",
  args: [inRoot('web/node_modules/next/dist/bin/next'), 'dev', '--hostname', '127.0.0.1', '--port', '0'],
  cwd: inRoot('web'),
  ready: /Local:\s+(http:\/\/[\d.:]+)/,
  onLine: (line) => console.log(`[web] ${line}`),
});
relayEnv.DROVER_WEB_DEV_URL = (await dashboard.start())[1];
await local.start();

async function rebuild(): Promise<void> {
  try {
    const built = await build(PROGRAMS);
    if (built.includes('relay')) await local.relay.restart();
    if (built.includes('agent')) await local.daemon.restart();
    if (built.length > 0) console.log('Restarted.');
  } catch (error) {
    console.error((error as Error).message);
  }
}

let rebuilding = Promise.resolve();
let settling: NodeJS.Timeout | undefined;
watch(SOURCES, { cwd: inRoot(), ignoreInitial: true, ignored: /node_modules|generated/ }).on('all', () => {
  clearTimeout(settling);
  settling = setTimeout(() => {
    rebuilding = rebuilding.then(rebuild);
  }, SETTLE_MS);
});
