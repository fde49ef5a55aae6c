import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { expandTilde, openHome } from '../agent/src/home';
import { fileLog } from '../agent/src/log';
import { Registry } from '../agent/src/sessions/registry';
import { Failure, step } from './commands';
import {
  DROVER,
  DROVER_RELAY,
  drover,
  enrolLocalMachine,
  WITHOUT_RELAY_SECRETS,
  withoutNpm,
} from './local-machine';
import { Service } from './service';

const MAX_RESTARTS_A_MINUTE = 5;
const TEXT = { type: 'string' } as const;
const FLAGS = {
  port: TEXT,
  host: TEXT,
  data: TEXT,
  'public-url': TEXT,
  'trust-proxy': TEXT,
  'allow-private-destinations': { type: 'boolean' },
} as const;

function readFlags() {
  try {
    return parseArgs({ options: FLAGS }).values;
  } catch (error) {
    const names = Object.keys(FLAGS).map((name) => `--${name}`);
    throw new Failure(`${(error as Error).message}\nThe flags are the relay's: ${names.join(', ')}.`);
  }
}

/** A relay and a daemon on this machine, which run until Ctrl-C. */
export class LocalDrover {
  readonly relay: Service;
  readonly daemon: Service;
  readonly #home = openHome();
  readonly #flags = readFlags();
  readonly #dataDir = resolve(
    process.env.INIT_CWD ?? '.',
    expandTilde(this.#flags.data ?? join(this.#home.root, 'relay')),
  );
  readonly #log = fileLog(this.#home.logs, 'relay');
  /** Stopped last to first. */
  readonly #services: Service[] = [];
  #restartTimes: number[] = [];
  #setupUrl: string | undefined;
  #stopping: Promise<never> | undefined;

  constructor(relayEnv: NodeJS.ProcessEnv = {}) {
    process.env.DROVER_HOME = this.#home.root;
    const flags = Object.entries({ ...this.#flags, data: this.#dataDir }).map(([name, value]) =>
      value === true ? `--${name}` : `--${name}=${value}`,
    );
    this.relay = this.add({
      name: 'relay',
      args: [DROVER_RELAY, 'serve', ...flags],
      env: relayEnv,
      ready: /listening on (\S+)/,
      onLine: (line) => {
        const setupUrl = /\S+\/setup#\S+/.exec(line)?.[0];
        if (setupUrl) this.#setupUrl = setupUrl;
        else this.#log.info(line);
      },
    });
    this.daemon = this.add({
      name: 'daemon',
      args: [DROVER, 'daemon', 'run'],
      env: { ...withoutNpm(), ...WITHOUT_RELAY_SECRETS },
      ready: /Daemon ready/,
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void this.stop(0));
  }

  /** A process that is started again if it crashes, and stops with the rest. */
  add(options: Omit<ConstructorParameters<typeof Service>[0], 'onExit'>): Service {
    const service: Service = new Service({
      ...options,
      onExit: (crashed) => void this.#exited(options.name, service, crashed),
    });
    this.#services.push(service);
    return service;
  }

  async start(): Promise<void> {
    try {
      const [, listening = ''] = await step('Starting the relay', () => this.relay.start());
      const url = listening.replace(/\/\/(?:0\.0\.0\.0|\[::\]):/, '//127.0.0.1:');
      await step("Starting this machine's agent", async () => {
        await enrolLocalMachine(this.#home, { url, dataDir: this.#dataDir });
        // One left by an earlier run may have old code or an old address. Its sessions carry on.
        await drover('daemon', 'stop');
        await this.daemon.start();
      });
      await this.#announce(this.#flags['public-url'] ?? url);
    } catch (error) {
      if (!this.#stopping) console.error(error instanceof Failure ? `\n${error.message}` : error);
      await this.stop(1);
    }
  }

  stop(exitCode: number): Promise<never> {
    this.#stopping ??= this.#shutDown(exitCode);
    return this.#stopping;
  }

  async #announce(url: string): Promise<void> {
    // With a daemon running, this only waits for its first attempt to connect.
    const { problem } = JSON.parse(await drover('daemon', 'start', '--json'));
    const open = this.#setupUrl
      ? `Create the owner's account with this one-time link:\n\n    ${this.#setupUrl}`
      : `Open ${url}`;
    console.log(`\nDrover is running. ${open}\n`);
    if (problem) console.log(`This machine is not connected: ${problem.message}\n`);
    console.log(`Data and logs are in ${this.#home.root}. Press Ctrl-C to stop.`);
  }

  async #exited(name: string, service: Service, crashed: boolean): Promise<void> {
    if (this.#stopping) return;
    if (!crashed) return console.log(`The ${name} was stopped.`);
    this.#restartTimes = [...this.#restartTimes.filter((at) => at > Date.now() - 60_000), Date.now()];
    try {
      if (this.#restartTimes.length > MAX_RESTARTS_A_MINUTE) throw new Failure(`The ${name} keeps crashing.`);
      const hadSetupUrl = this.#setupUrl;
      await step(`The ${name} died. Starting it again`, () => service.start());
      if (this.#setupUrl !== hadSetupUrl) console.log(`The one-time link is now ${this.#setupUrl}`);
    } catch (error) {
      console.error(`${(error as Error).message} See the logs in ${this.#home.logs}.`);
      await this.stop(1);
    }
  }

  async #shutDown(exitCode: number): Promise<never> {
    // After a hang-up there is no terminal to print to.
    process.stdout.on('error', () => {});
    if (exitCode === 0) console.log('\nStopping…');
    for (const service of this.#services.toReversed()) await service.stop();
    const sessions = new Registry(this.#home.sessions, this.#log);
    await sessions.load();
    const { length } = sessions.live;
    if (exitCode === 0) console.log('Stopped.');
    if (exitCode === 0 && length > 0) {
      console.log(`Sessions that keep running, and will be back at the next start: ${length}`);
      console.log('To end them: node_modules/.bin/drover daemon stop --sessions');
    }
    process.exit(exitCode);
  }
}
