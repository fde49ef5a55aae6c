import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { version } from '../../package.json';
import { DEFAULT_HOST, DEFAULT_PORT, type Flags, readConfig } from '../config';
import { createLog } from '../log';
import { dataOption } from './options';

/** For closing the sockets and the database, after the wait for what is under way. */
const CLOSE_TIMEOUT_MS = 10_000;

async function serve(flags: Flags): Promise<void> {
  const config = readConfig(flags);
  const log = createLog(config.logLevel);
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'The relay crashed');
    process.exit(1);
  });
  // The handlers stay on, since a terminal and npm may each pass on the same Ctrl-C.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });

  // Left alone, V8 lets a busy heap grow to four times what is in use before it collects it.
  setFlagsFromString('--heap-growing-percent=25');
  const starting = import('../relay').then(({ startRelay }) => startRelay(config, log));
  const relay = await Promise.race([starting, signalled]);
  if (!relay) {
    // It has served nobody, and either database is safe to leave at any moment.
    log.info('The relay was stopped as it started');
    process.exit(0);
  }
  const setup = relay.setupUrl ? `\nCreate the owner's account: ${relay.setupUrl}` : '';
  console.log(`Drover relay listening on ${relay.url}${setup}`);
  const database = config.databaseUrl ? 'postgresql' : 'embedded';
  log.info({ version, url: relay.url, database }, 'The relay has started');

  const failure = await Promise.race([signalled, relay.failed]);
  if (failure) log.fatal({ err: failure }, 'The database stopped');
  log.info('The relay is stopping');
  setTimeout(
    () => {
      log.error('The relay did not stop in time');
      process.exit(1);
    },
    config.stopDelayMs + config.stopGraceMs + CLOSE_TIMEOUT_MS,
  ).unref();
  await (failure ? relay.close() : relay.stop());
  log.info('The relay has stopped');
  process.exit(failure ? 1 : 0);
}

export const serveCommand = () =>
  new Command('serve')
    .description('run the relay in the foreground')
    .option('--port <number>', `the port to listen on; 0 picks a free one (default: ${DEFAULT_PORT})`)
    .option('--host <address>', `the address to listen on (default: ${DEFAULT_HOST})`)
    .addOption(dataOption())
    .option('--public-url <url>', 'the address at which people and machines reach the relay')
    .option('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed, such as loopback')
    .option('--allow-private-destinations', 'let notifications go to loopback and private networks')
    .action(serve);
