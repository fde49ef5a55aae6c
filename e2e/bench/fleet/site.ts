import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTRPCUntypedClient } from '@trpc/client';
import { Peer } from '../../../schemas/src/wire/peer';
import { inRepo } from '../../support/programs';
import { OWNER, TestRelay } from '../../support/relay';
import { asPerson } from '../../support/sockets';
import { seedFleet } from './seed';

const FULL_SIZE = 5000;
const GIVE_UP_MS = 180_000;

/** A relay with a simulated fleet. */
export class Site {
  readonly relay: TestRelay;
  readonly #startedAt = Date.now();
  #simulator: ChildProcess | undefined;

  constructor(
    readonly dir: string,
    readonly size: number,
  ) {
    this.relay = new TestRelay(dir);
  }

  /** Starts from a copy of a stopped relay, which is quicker than making a database. */
  async open(template: TestRelay): Promise<void> {
    cpSync(template.dir, this.dir, { recursive: true });
    this.relay.apiKey = template.apiKey;
    if (this.size > 0) await seedFleet(join(this.dir, 'home/relay'), this.size, this.#startedAt);
    await this.relay.start();
  }

  /** Resolves once the relay says that they are all online. */
  connectMachines(): Promise<void> {
    const dir = join(this.dir, 'machines');
    mkdirSync(dir);
    const options = { relayUrl: this.relay.url, dir, count: this.size, startedAt: this.#startedAt };
    this.#simulator = fork(inRepo('e2e/bench/fleet/simulator.ts'), [JSON.stringify(options)]);
    return this.allOnline();
  }

  /** Follows the fleet as a dashboard does, until every machine is online. */
  async allOnline(): Promise<void> {
    const peer = new Peer(await asPerson(this.relay));
    const client = createTRPCUntypedClient({ links: [peer.link()] });
    const offline = new Set<string>();
    let loaded = false;
    const note = ({ id, online }) => (online ? offline.delete(id) : offline.add(id));
    await new Promise<void>((resolve, reject) => {
      setTimeout(() => reject(new Error(`${offline.size} machines stayed offline.`)), GIVE_UP_MS).unref();
      const onData = (changes) => {
        for (const { type, machine, machines = machine ? [machine] : [] } of changes) {
          machines.forEach(note);
          loaded ||= type === 'snapshot';
        }
        if (loaded && offline.size === 0) resolve();
      };
      client.subscription('fleet.watch', { paged: true }, { onData, onError: reject });
    }).finally(() => peer.close());
  }

  async close(): Promise<void> {
    if (this.#simulator?.kill()) await once(this.#simulator, 'exit');
    await this.relay.process?.kill('SIGKILL');
  }
}

/** Runs a benchmark on a small fleet and on a large one, whose size the command line may give. */
export async function withSites(smallSize: number, measure: (small: Site, large: Site) => Promise<void>) {
  const size = Number(process.argv[2] ?? FULL_SIZE);
  if (!Number.isInteger(size) || size < 10) throw new Error('Give a number of machines, from 10 up.');
  if (size !== FULL_SIZE) console.log(`The targets are for ${FULL_SIZE} machines, and this run has ${size}.`);
  const dir = mkdtempSync(join(tmpdir(), 'drover-bench-'));
  const template = new TestRelay(join(dir, 'template'));
  const sites = [new Site(join(dir, 'small'), smallSize), new Site(join(dir, 'large'), size)] as const;
  try {
    await template.start();
    template.apiKey = await template.addUser(OWNER, 'owner');
    await template.process.kill();
    for (const site of sites) await site.open(template);
    await measure(...sites);
  } finally {
    await Promise.all([template.process?.kill(), ...sites.map((site) => site.close())]);
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
}
