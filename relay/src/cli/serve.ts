import { Command } from 'commander';
import { DEFAULT_HOST, DEFAULT_PORT, type Flags, readConfig } from '../config';
import { createLog } from '../log';
import { dataOption } from './options';

const STOP_TIMEOUT_MS = 15_000;

async function serve(flags: Flags): Promise<void> {
  const config = readConfig(flags);
  const log = createLog(config.logLevel);
  // The handlers stay on, since a terminal and npm may each pass on the same Ctrl-C.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });

  const { startRelay } = await import('../relay');
  const relay = await startRelay(config, log);
  const setup = relay.setupUrl ? `\nCreate the owner's account: ${relay.setupUrl}` : '';
  console.log(`Drover relay listening on ${relay.url}${setup}`);

  const failure = await Promise.race([signalled, relay.failed]);
  if (failure) log.fatal({ err: failure }, 'The database stopped');
  setTimeout(() => {
    log.error('The relay did not stop in time');
    process.exit(1);
  }, STOP_TIMEOUT_MS).unref();
  await relay.close();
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
