import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from './content-policy';
import { signIn } from './dashboard';
import { TestMachine } from './machine';
import { Network } from './network';
import { inRepo } from './programs';
import { OWNER, QUICK_START, TestRelay } from './relay';
import { revokeMachines, sharedToken } from './sockets';

export { expect } from '@playwright/test';

interface MachineOptions {
  /** A number is added if the team already has it. */
  name?: string;
  /** Where it dials the relay, if not directly. */
  url?: string;
  env?: Record<string, string>;
  /** False leaves it unenrolled, with no daemon and no provider. */
  ready?: boolean;
}

const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'drover-')));
let machinesMade = 0;

/** One relay serves all of a worker's tests. Each test has its own machines, and a page signed in as the owner. */
export const test = base.extend<
  {
    folder: string;
    addMachine(options?: MachineOptions): Promise<TestMachine>;
    /** Online and shared, with `shell` and `fake-agent` enabled. */
    machine: TestMachine;
    addNetwork(): Promise<Network>;
  },
  { relay: TestRelay }
>({
  relay: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const relay = new TestRelay(temporaryFolder(), {}, QUICK_START);
      await relay.start();
      relay.apiKey = await relay.addUser(OWNER, 'owner');
      await use(relay);
      await relay.process.kill();
      rmSync(relay.dir, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ relay }, use) => use(relay.url),

  page: async ({ page, relay }, use) => {
    await signIn(page, relay.url);
    await use(page);
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  addMachine: async ({ relay, folder }, use, testInfo) => {
    const machines: TestMachine[] = [];
    await use(async ({ name = `machine-${++machinesMade}`, url = relay.url, env, ready = true } = {}) => {
      const machine = new TestMachine(name, join(folder, name), env);
      machines.push(machine);
      if (!ready) return machine;
      machine.addProvider(inRepo('e2e/fake-agent'));
      const machineProviders = { shell: { enabled: true }, 'fake-agent': { enabled: true } };
      machine.write('../.drover/config.json', JSON.stringify({ machineProviders }));
      await machine.enrol(url, await sharedToken(relay));
      await machine.startDaemon();
      await machine.daemon.printed(/Connected to/);
      return machine;
    });
    for (const { name, daemon } of testInfo.status === testInfo.expectedStatus ? [] : machines) {
      await testInfo.attach(`${name}.log`, { body: daemon?.output ?? '' });
    }
    await Promise.all(machines.map((machine) => machine.dispose()));
    await revokeMachines(relay);
  },

  machine: async ({ addMachine }, use) => use(await addMachine()),

  addNetwork: async ({ relay }, use) => {
    const networks: Network[] = [];
    await use(async () => {
      const network = new Network(relay.url);
      networks.push(network);
      await network.start();
      return network;
    });
    for (const network of networks) network.close();
  },
});
