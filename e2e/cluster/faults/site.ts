import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, TestNats, TestPostgres } from '../../../scripts/testing/servers';
import { pick } from '../../support/chance';
import { TestMachine } from '../../support/machine';
import { Network } from '../../support/network';
import { inRepo } from '../../support/programs';
import { OWNER, TestRelay } from '../../support/relay';
import { sharedToken } from '../../support/sockets';

/** A tenth of the usual, so that a silent link is given up within seconds. */
export const HEARTBEAT_MS = 1000;
const START_ATTEMPTS = 10;

export interface Replica {
  name: string;
  relay: TestRelay;
  isUp: boolean;
  /** What its earlier processes printed. */
  printed: string;
  toDatabase: Network;
  toNats: Network;
}

/** PostgreSQL, NATS, the replicas and the machines, with a link that can fail between every two that talk. */
export class Site {
  postgres: TestPostgres;
  nats: TestNats;
  databaseUrl = '';
  apiKey = '';
  readonly replicas: Replica[] = [];
  readonly machines: { machine: TestMachine; link: Network }[] = [];
  readonly #links: Network[] = [];

  constructor(private readonly folder: string) {}

  async start({ replicas, machines }: { replicas: number; machines: number }): Promise<void> {
    this.nats = await TestNats.start();
    this.postgres = await TestPostgres.start();
    this.databaseUrl = await this.postgres.newDatabase();
    const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
    await Promise.all(numbers(replicas).map((number) => this.#addReplica(`replica-${number}`)));
    this.apiKey = await this.replicas[0].relay.addUser(OWNER, 'owner');
    await Promise.all(numbers(machines).map((number) => this.#addMachine(`machine-${number}`)));
    this.replicas.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Like a load balancer with no sticky routing: each connection goes to any replica that is up. */
  balancedLink(name: string): Promise<Network> {
    let count = 0;
    return this.#link(() => {
      const up = this.replicas.filter(({ isUp }) => isUp);
      return pick(`${name} dials ${count++}`, up.length > 0 ? up : this.replicas).relay.url;
    });
  }

  /** Tries again as a service manager would, since a relay does not start while its database is away. */
  async startReplica(replica: Replica): Promise<void> {
    for (let attempt = 1; !replica.isUp; attempt++) {
      replica.printed += replica.relay.process?.output ?? '';
      try {
        await replica.relay.start();
        replica.isUp = true;
      } catch (error) {
        if (attempt === START_ATTEMPTS) throw error;
      }
    }
  }

  logs(): [name: string, text: string][] {
    const logsIn = (dir: string) => readdirSync(dir).map((file) => readFileSync(join(dir, file), 'utf8'));
    return [
      ...this.replicas.map(({ name, printed, relay }) => [name, printed + relay.process?.output]),
      ...this.machines
        .filter(({ machine }) => machine.daemon)
        .map(({ machine }) => [machine.name, logsIn(join(machine.home, 'logs')).join('')]),
    ];
  }

  async dispose(): Promise<void> {
    await Promise.all(this.replicas.map(({ relay }) => relay.process?.kill('SIGKILL')));
    for (const link of this.#links) link.close();
    await Promise.all(this.machines.map(({ machine }) => machine.dispose()));
    await Promise.all([this.postgres?.dispose(), this.nats?.dispose()]);
  }

  async #link(target: string | (() => string)): Promise<Network> {
    const link = new Network(target);
    this.#links.push(link);
    await link.start();
    return link;
  }

  async #addReplica(name: string): Promise<void> {
    const [toDatabase, toNats] = [await this.#link(this.databaseUrl), await this.#link(this.nats.url)];
    const through = (link: Network, url: string) =>
      Object.assign(new URL(url), { port: new URL(link.url).port }).href;
    const relay = new TestRelay(join(this.folder, name), {
      DATABASE_URL: through(toDatabase, this.databaseUrl),
      NATS_URL: through(toNats, this.nats.url),
      // Agents here are never idle for long.
      DROVER_NOTIFY_DELAY_MS: '20',
      DROVER_HEARTBEAT_MS: `${HEARTBEAT_MS}`,
    });
    relay.url = `http://127.0.0.1:${await freePort()}`;
    const replica = { name, relay, isUp: false, printed: '', toDatabase, toNats };
    this.replicas.push(replica);
    await this.startReplica(replica);
  }

  async #addMachine(name: string): Promise<void> {
    const machine = new TestMachine(name, join(this.folder, name), {
      DROVER_HEARTBEAT_MS: `${HEARTBEAT_MS}`,
    });
    const link = await this.balancedLink(name);
    this.machines.push({ machine, link });
    machine.addProvider(inRepo('e2e/fake-agent'));
    cpSync(inRepo('e2e/fake-acp-agent'), join(machine.home, 'providers/acp/fake-acp-agent'), {
      recursive: true,
    });
    // The fake agent never takes Enter for part of a paste, so it needs no pause before it.
    const specFile = join(machine.home, 'providers/cli/fake-agent/specs/1.0.json');
    const spec = JSON.parse(readFileSync(specFile, 'utf8'));
    spec.send_message.delay_ms_before_submit = 0;
    writeFileSync(specFile, JSON.stringify(spec));
    const machineProviders = { 'fake-agent': { enabled: true }, 'fake-acp-agent': { enabled: true } };
    // Without the built-in providers, each of the daemon's many starts costs less.
    const config = { providerSourceMode: 'no-upstream', machineProviders };
    writeFileSync(join(machine.home, 'config.json'), JSON.stringify(config));
    for (const type of Object.keys(machineProviders)) mkdirSync(join(machine.workDir, type));
    await machine.enrol(
      link.url,
      await sharedToken({ url: this.replicas[0].relay.url, apiKey: this.apiKey }),
    );
    await machine.startDaemon();
  }
}
