import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { persist } from '../../agent/src/sessions/commands/persist';
import { chance, SEED } from '../support/chance';
import { expect, test } from '../support/fixtures';

const COUNT = 1000;
/** How far the sender runs ahead of the agent, so that the cuts are spread over the deliveries. */
const AHEAD = 50;
const TIMEOUT_MS = 600_000;

test('1,000 messages arrive once each and in order, while the links are cut at random', async ({
  relay,
  addMachine,
  addNetwork,
}) => {
  test.setTimeout(TIMEOUT_MS);
  const [senderLink, machineLink] = [await addNetwork(), await addNetwork()];
  const machine = await addMachine({ url: machineLink.url });
  // The fake agent never takes Enter for part of a paste, so it needs no pause before it.
  const specFile = join(machine.home, 'providers/cli/fake-agent/specs/1.0.json');
  const spec = JSON.parse(readFileSync(specFile, 'utf8'));
  spec.send_message.delay_ms_before_submit = 0;
  writeFileSync(specFile, JSON.stringify(spec));
  await machine.json('provider', 'reload');
  const { id: sessionId } = await machine.startSession();

  const texts = Array.from({ length: COUNT }, (_, index) =>
    chance(`lines ${index}`) < 0.02 ? `message ${index}\né😀` : `message ${index}`,
  );
  let next = 0;
  let askedAgain = 0;
  let cuts = Promise.resolve();
  let cutCount = 0;

  /** Falls either on the message's way in, or between its reaching the disk and its acknowledgement. */
  async function cutDuring(index: number): Promise<void> {
    if (chance(`when ${index}`) < 0.5) await sleep(chance(`delay ${index}`) * 5);
    else {
      const stored = join(machine.home, `sessions/${sessionId}/unsent/m${index}.txt`);
      while (next === index && !existsSync(stored)) await sleep(1);
    }
    cutCount++;
    const which = chance(`which ${index}`);
    if (which < 0.7) return senderLink.drop();
    // Fewer, because a daemon waits longer after each cut that follows another.
    if (which < 0.9) return machineLink.drop();
    await machine.daemon.kill('SIGKILL');
    await machine.startDaemon();
  }

  // The command line's own way of retrying, in this process: starting it 1,000 times would take minutes.
  Object.assign(process.env, { DROVER_URL: senderLink.url, DROVER_API_KEY: relay.apiKey });
  try {
    for (let begun = -1; next < COUNT; ) {
      await persist({ machine: machine.name }, AbortSignal.timeout(TIMEOUT_MS), async (client) => {
        for (const end = Math.min(COUNT, next + AHEAD); next < end; next++) {
          const index = next;
          await expect
            .poll(() => machine.received().length, { intervals: [20] })
            .toBeGreaterThan(index - AHEAD);
          if (begun < index && chance(`cut ${index}`) < 0.05) cuts = cuts.then(() => cutDuring(index));
          begun = index;
          const askedAt = Date.now();
          const message = { sessionId, messageId: `m${index}`, text: texts[index] };
          if ((await client.sessions.send.mutate(message)).sentAt < askedAt) askedAgain++;
        }
      });
    }
  } finally {
    delete process.env.DROVER_URL;
    delete process.env.DROVER_API_KEY;
  }
  await cuts;

  const states = async () =>
    (await machine.json('session', 'show', sessionId)).messages.map(({ state }) => state);
  await expect
    .poll(async () => new Set(await states()), { timeout: 120_000 })
    .toEqual(new Set(['delivered']));
  expect(machine.received()).toEqual(texts);
  expect(cutCount).toBeGreaterThan(20);
  expect(askedAgain, 'messages whose acknowledgement was lost').toBeGreaterThan(0);
  console.log(`Seed ${SEED}: ${cutCount} cuts, ${askedAgain} acknowledgements lost.`);
});
