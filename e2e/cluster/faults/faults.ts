import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { chance, pick, shuffled } from '../../support/chance';
import type { Network } from '../../support/network';
import type { Person } from './person';
import type { Site } from './site';

const MAX_GAP_MS = 500;
const MAX_STALL_MS = 1200;
const RECOVERY = { timeout: 120_000, intervals: [25] };

interface Fault {
  kind: string;
  /** A fault waits for this, since one that strikes something idle or already broken proves nothing. */
  isRipe?(): boolean;
  inflict(name: string): Promise<unknown> | unknown;
}

function onLink(link: Network, whose: string) {
  const fault = (kind: string, inflict: Fault['inflict']): Fault => ({
    kind: `${whose} link ${kind}`,
    isRipe: () => link.isCarrying,
    inflict,
  });
  const untilRedialled = (silence: () => void) => async () => {
    const before = link.connections;
    silence();
    await expect.poll(() => link.connections, RECOVERY).toBeGreaterThan(before);
  };
  return {
    cut: fault('cut', () => link.drop()),
    stalled: fault('stalled', (name) => link.stall((0.25 + 0.75 * chance(`${name} lasts`)) * MAX_STALL_MS)),
    silenced: fault(
      'silenced',
      untilRedialled(() => link.fallSilent()),
    ),
    // What is asked still arrives, so every acknowledgement is lost.
    muted: fault(
      'silenced one way',
      untilRedialled(() => link.fallSilent({ repliesOnly: true })),
    ),
  };
}

/** One round's faults. Those of a lane come one after another, and the lanes run at once. */
export function lanesOf(site: Site, people: { person: Person; link: Network }[], round: number): Fault[][] {
  const { postgres, nats, replicas, machines } = site;
  // Taking turns, rather than drawing lots, gives each kind its share whatever the seed.
  const inTurn = <T>(name: string, list: T[], offset = 0) =>
    shuffled(name, list)[(round + offset) % list.length];
  const victim = pick(`victim ${round}`, replicas);
  const [signal, ended] = inTurn('signals', [
    ['SIGKILL', 'killed'],
    ['SIGKILL', 'killed'],
    ['SIGTERM', 'stopped'],
  ]);
  const how = inTurn('endings', ['crash', 'stop'] as const);
  const restartReplica = async () => {
    expect(victim.relay.process.hasExited, `${victim.name} ended by itself`).toBe(false);
    victim.isUp = false;
    await victim.relay.process.kill(signal as NodeJS.Signals);
    await site.startReplica(victim);
  };
  // The other one, since a relay does not start without its database.
  const survivor = pick(
    `survivor ${round}`,
    replicas.filter((replica) => replica !== victim),
  );
  const backLinks = [
    onLink(survivor.toDatabase, "a replica's database"),
    onLink(survivor.toNats, "a replica's NATS"),
  ];

  return [
    [
      { kind: `a replica ${ended}`, inflict: restartReplica },
      { kind: 'PostgreSQL restarted', inflict: () => postgres.restart(how) },
    ],
    [{ kind: 'NATS restarted', inflict: () => nats.restart(how) }],
    ...backLinks.map(({ cut, stalled }) => [cut, stalled]),
    ...machines.map(({ machine, link }, index) => [
      inTurn('machine links', Object.values(onLink(link, "a machine's")), index),
      {
        kind: 'a daemon killed',
        async inflict() {
          expect(machine.daemon.hasExited, `${machine.name}'s daemon ended by itself`).toBe(false);
          await machine.daemon.kill('SIGKILL');
          await machine.startDaemon();
        },
      },
    ]),
    ...people.map(({ person, link }, index) => {
      const faults = onLink(link, "a person's");
      const lane = [faults.cut, faults.cut, inTurn('links of people', Object.values(faults), index)];
      return lane.map((fault) => ({ ...fault, isRipe: () => person.isConnected && link.isCarrying }));
    }),
  ].map((lane, index) => shuffled(`lane ${round} ${index}`, lane));
}

export async function inflictAll(lanes: Fault[][], round: number, counts: Record<string, number>) {
  const lasting = lanes.map(async (lane, laneIndex) => {
    for (const [index, { kind, isRipe = () => true, inflict }] of lane.entries()) {
      const name = `fault ${round} ${laneIndex} ${index}`;
      await sleep(chance(name) * MAX_GAP_MS);
      await expect.poll(isRipe, { ...RECOVERY, message: `ready for: ${kind}` }).toBe(true);
      await inflict(name);
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
  });
  // None may still be starting a program while the test tidies up.
  await Promise.allSettled(lasting);
  await Promise.all(lasting);
}
