import { join } from 'node:path';
import { test as base } from '../../support/fixtures';
import { TestMachine } from '../../support/machine';
import type { TestRelay } from '../../support/relay';
import { sharedToken } from '../../support/sockets';
import { prepareAgentHome } from './home';
import { startMockModel } from './mock-model';
import type { Profile } from './profile';
import { reportedInFiles } from './reported';

async function printSessions(machine: TestMachine): Promise<void> {
  if (!machine.daemon || machine.daemon.hasExited) return;
  console.log(machine.daemon.output);
  for (const { id } of await machine.json('session', 'list')) {
    const { stdout } = await machine.cli(['session', 'transcript', id]);
    console.log(await machine.screen(id), stdout.slice(-3000));
  }
}

/** `stage` gives an agent that runs in a PTY a home, a folder, a mock model, and machines that have it enabled. */
export const test = base.extend({
  stage: async ({ folder }, use, testInfo) => {
    const machines: TestMachine[] = [];
    let mock;
    await use(async (profile: Profile) => {
      mock = await startMockModel(profile);
      const workDir = join(folder, 'project');
      const home = join(folder, 'home');
      const env = prepareAgentHome({ profile, home, workDir, mockUrl: mock.url });
      async function newMachine(name: string, relay?: TestRelay) {
        const machine = new TestMachine(profile.type, join(folder, name), env);
        machines.push(machine);
        if (relay) await machine.enrol(relay.url, await sharedToken(relay));
        await machine.startDaemon();
        await machine.json('provider', 'enable', profile.type);
        if (relay) await machine.daemon.printed(/Connected to/);
        return machine;
      }
      /** What the agent says was used by the conversations that hold any of the prompts. */
      const reportedFor = (...prompts: string[]) => reportedInFiles(profile.type, home, prompts);
      return { mock, workDir, newMachine, reportedFor };
    });
    if (testInfo.status !== testInfo.expectedStatus) for (const each of machines) await printSessions(each);
    await Promise.all(machines.map((machine) => machine.dispose()));
    await mock?.stop();
  },
});
