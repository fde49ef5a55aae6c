import { expect } from '@playwright/test';
import type { TestMachine } from '../../support/machine';
import type { TestRelay } from '../../support/relay';
import { asPerson, callOnce } from '../../support/sockets';
import type { MockModel } from './mock-model';
import type { Figures } from './reported';

const onRelay = async (relay: TestRelay, input: object) =>
  callOnce(await asPerson(relay), 'query', 'usage.session', input);

interface Expectation {
  machine: TestMachine;
  sessionId: string;
  /** What the agent itself has reported by now. */
  reported(): Figures;
  relay?: TestRelay;
}

/** The relay is asked first, so its copy cannot be the result of anyone's asking the machine. */
export async function expectUsage({ machine, sessionId, reported, relay }: Expectation) {
  let report;
  async function expectIn(read: () => Promise<{ totals: object }>) {
    await expect(async () => {
      report = await read();
      const { cost, ...tokens } = reported();
      expect(tokens.outputTokens).toBeGreaterThan(0);
      expect(report?.totals).toEqual({
        ...tokens,
        cost: cost && { amount: expect.closeTo(cost, 8), currency: 'USD' },
      });
    }).toPass({ timeout: 60_000, intervals: [100, 250] });
  }
  if (relay) await expectIn(() => onRelay(relay, { machineId: machine.id, sessionId }));
  await expectIn(() => machine.query('usage.get', { sessionId }));
  return report;
}

/** Kills the daemon as soon as `send` has delivered its prompt, and starts another once the model has answered. */
export async function answeredWithNoDaemon(
  machine: TestMachine,
  mock: MockModel,
  send: () => Promise<unknown>,
) {
  const answers = () => mock.bills.filter(({ isWhole, isSideCall }) => isWhole && !isSideCall).length;
  const before = answers();
  const release = mock.hold();
  await send();
  await machine.daemon.kill('SIGKILL');
  release();
  await expect.poll(answers, { intervals: [100], timeout: 90_000 }).toBeGreaterThan(before);
  await machine.startDaemon();
}

export async function withNoRelay(relay: TestRelay, act: () => Promise<unknown>): Promise<void> {
  await relay.process.kill('SIGKILL');
  try {
    await act();
  } finally {
    await relay.start();
  }
}
