import { writeFileSync } from 'node:fs';
import { SEED } from '../support/chance';
import { expect, test } from '../support/fixtures';
import { inflictAll, lanesOf } from './faults/faults';
import { Person } from './faults/person';
import { Site } from './faults/site';
import { Conversation, keepAnswering, keepSavingPresets } from './faults/traffic';
import {
  expectAgentsTold,
  expectReplicaKnows,
  expectSameScreens,
  expectStoredSessions,
  soon,
} from './faults/verdict';
import { addWebhook, expectNotified, type Webhook } from './faults/webhook';

const ROUNDS = Number(process.env.DROVER_TEST_FAULT_ROUNDS ?? 9);
const SIZE = { replicas: 2, machines: 3, people: 4 };

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

// The relay that other tests share is not needed.
test.use({ baseURL: '' });

test('through hundreds of faults, nothing acknowledged is lost or doubled, and every screen ends right', async ({
  folder,
}, testInfo) => {
  test.setTimeout(180_000 + ROUNDS * 90_000);
  console.log(`Seed ${SEED}, ${ROUNDS} rounds.`);
  const site = new Site(folder);
  const everyone: Person[] = [];
  const arrive = (name: string, url: string) =>
    everyone[everyone.push(new Person(name, url, site.apiKey)) - 1];
  const [stopSending, stopAnswering] = [new AbortController(), new AbortController()];
  let webhook: Webhook | undefined;

  async function play(): Promise<void> {
    webhook = await addWebhook(site);
    const linked = [];
    for (let number = 1; number <= SIZE.people; number++) {
      const link = await site.balancedLink(`person-${number}`);
      linked.push({ link, person: arrive(`person-${number}`, link.url) });
    }
    const people: Person[] = linked.map(({ person }) => person);
    const byMachine = site.machines.map(({ machine }) => [
      new Conversation(machine, 'fake-agent'),
      new Conversation(machine, 'fake-acp-agent'),
    ]);
    const conversations = byMachine.flat();
    await Promise.all(conversations.map((each) => each.start(people[0])));
    for (const person of people)
      for (const { machine } of site.machines) person.watch(machine.id, 'fake-agent');

    const presets: string[] = [];
    const sending = Promise.all([
      ...conversations.map((each) => each.keepSending(people, stopSending.signal)),
      keepSavingPresets(presets, people, stopSending.signal),
    ]);
    const answering = Promise.all(byMachine.map((each) => keepAnswering(each, people, stopAnswering.signal)));
    // Only their failures end the wait.
    const trafficFails = Promise.all([sending, answering]).then(() => new Promise<never>(() => {}));
    trafficFails.catch(() => {});
    const meanwhile = <T>(step: Promise<T>) => Promise.race([step, trafficFails]);

    const gauges = async (): Promise<Record<string, number>> => ({
      ...Object.fromEntries(
        conversations.map(({ name, received }) => [`messages to ${name}`, received.length]),
      ),
      ...Object.fromEntries(
        people.flatMap(({ name, terminals }) =>
          terminals.map(({ display }, index) => [`terminal ${index + 1} of ${name}`, display.bytes]),
        ),
      ),
      answers: sum(conversations.map(({ answersReceived }) => answersReceived.length)),
      'usage at the relay':
        (await people[0].query('usage.report', { days: 2 })).totals.inputTokens.value ?? 0,
    });
    let last: Record<string, number> = {};
    async function expectFlow(when: string): Promise<void> {
      const before = last;
      const stuck = async () => {
        last = await gauges();
        return Object.keys(last).filter((name) => last[name] <= (before[name] ?? 0));
      };
      await soon(stuck, `what has not moved ${when}`).toEqual([]);
    }

    const counts: Record<string, number> = {};
    await meanwhile(expectFlow('before the first fault'));
    for (let round = 1; round <= ROUNDS; round++) {
      await inflictAll(lanesOf(site, linked, round), round, counts);
      await meanwhile(expectFlow(`in round ${round}`));
    }
    stopSending.abort();
    await meanwhile(sending);
    await meanwhile(expectAgentsTold(conversations));
    stopAnswering.abort();
    await answering;

    for (const { name, relay } of site.replicas)
      await expectReplicaKnows(arrive(name, relay.url), conversations, presets);
    await expectStoredSessions(site, conversations);
    const rowsCompared = await expectSameScreens(conversations, people);
    // Once more, now that a late second copy would have come.
    await expectAgentsTold(conversations);
    await expectNotified(webhook, conversations, people[0]);

    const totals = {
      faults: sum(Object.values(counts)),
      messages: sum(conversations.map(({ sent }) => sent.length)),
      answers: sum(conversations.map(({ answered }) => answered.size)),
      presets: presets.length,
      notifications: webhook.accepted().length,
      tokens: sum(conversations.flatMap(({ spent }) => Object.values(spent))),
      'calls repeated': sum(people.flatMap(({ retries }) => Object.values(retries))),
      'acknowledgements lost': sum(conversations.map(({ acknowledgementsLost }) => acknowledgementsLost)),
      'terminal rows compared': rowsCompared,
    };
    console.log(Object.fromEntries(Object.entries(counts).sort()), totals);
    expect(totals.faults).toBeGreaterThanOrEqual(25 * ROUNDS);
    for (const [what, count] of Object.entries(totals)) expect(count, what).toBeGreaterThan(0);
  }

  try {
    await site.start(SIZE);
    await play();
  } catch (error) {
    console.log(
      everyone.map(({ name, isConnected, problem, retries }) => ({ name, isConnected, problem, retries })),
    );
    for (const [name, log] of site.logs()) writeFileSync(testInfo.outputPath(`${name}.log`), log);
    throw error;
  } finally {
    for (const stop of [stopSending, stopAnswering]) stop.abort();
    for (const person of everyone) person.leave();
    await site.dispose();
    webhook?.close();
  }
});
