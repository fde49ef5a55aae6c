import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { Network } from '../../../../e2e/support/network';
import { freePort, TestNats } from '../../../../scripts/testing/servers';
import { connectPerson } from '../../testing/sockets';
import { newPostgresDatabase } from '../../testing/storage';
import { useRelay } from '../../testing/test-relay';

const PASSWORD = 'p@ss, 100%';

/** It wants a password, and takes only small messages. */
class StrictNats extends TestNats {
  credentials = { user: 'drover', pass: PASSWORD };

  launch() {
    const file = join(this.dir, 'nats.conf');
    writeFileSync(file, `max_payload: 16KB\nauthorization { user: drover, password: "${PASSWORD}" }`);
    const usual = super.launch();
    return { ...usual, args: [...usual.args, '--config', file] };
  }
}

const addressOf = ({ url }) => `nats://drover:${encodeURIComponent(PASSWORD)}@${new URL(url).host}`;

/** Two replicas on one database. `b` reaches NATS through a network that a test can cut. */
export function usePair() {
  const shared = { allowPrivateDestinations: true, notifyDelayMs: 0, stopGraceMs: 60_000 };
  const settings = [{ ...shared }, { ...shared }];
  const pair = {
    /** Resolves once each follows the other. */
    met: () => vi.waitFor(() => expect(peers()).toEqual([1, 1]), { timeout: 30_000, interval: 25 }),

    async split() {
      pair.network.goDown();
      await expect.poll(peers).toEqual([0, 0]);
    },

    heal() {
      pair.network.comeBack();
      return pair.met();
    },

    /** Someone in a team of their own, unless one is given, with a socket on each replica. */
    async newPerson(role, teamId) {
      const onA = await pair.a.newPerson(role, teamId ?? (await pair.a.newTeam()));
      return { ...onA, onA, onB: await connectPerson(pair.b.url, onA.headers) };
    },

    /** Connects an enrolled machine to one replica, and waits until both have it online. */
    async connect(replica, enrolled, options) {
      const machine = await replica.online({ ...enrolled, relayUrl: replica.url }, options);
      const other = replica === pair.a ? pair.b : pair.a;
      const copy = () => other.fleet.get(machine.id);
      await expect.poll(() => copy().online && !copy().isHeldHere).toBe(true);
      return machine;
    },
  };
  const peers = () => [pair.a, pair.b].map(({ replicas }) => replicas.status.peers);

  beforeAll(async () => {
    pair.nats = new StrictNats(await freePort());
    await pair.nats.start();
    pair.network = new Network(pair.nats.url);
    await pair.network.start();
    const databaseUrl = await newPostgresDatabase();
    Object.assign(settings[0], { databaseUrl, natsUrls: [addressOf(pair.nats)] });
    Object.assign(settings[1], { databaseUrl, natsUrls: [addressOf(pair.network)] });
    // Only `b` polls often, so what reaches `a` was told to it.
    settings[0].heartbeatMs = 600_000;
    settings[1].heartbeatMs = 2000;
  });
  afterAll(async () => {
    pair.network.close();
    await pair.nats.dispose();
  });
  [pair.a, pair.b] = settings.map((each) => useRelay(each));
  beforeAll(pair.met);
  afterEach(pair.heal);
  return pair;
}
