import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { knownReason, type Reason } from '@drover/schemas/errors';
import { Peer } from '@drover/schemas/wire/peer';
import { createTRPCUntypedClient } from '@trpc/client';
import type { WebSocket } from 'ws';
import type { Services } from '../services';
import { Bus } from './bus';
import { followReplica } from './follow';
import { NatsLink } from './nats';
import type { Pipe } from './pipe';
import type { Rereading } from './rereading';
import { passTerminal, replicaRouter } from './router';
import { dialSocket, socketServer } from './sockets';

/** Raise it when replicas can no longer understand older ones. They then do not meet. */
const PROTOCOL = 1;
const BEAT_MS = 1000;
/** How long a starting replica listens for others, and then how long it waits for their machines. */
const START = { listenMs: 250, catchUpMs: 10_000 };
/** Calls, and terminals, from all of one replica's people to all of another's machines. */
const MAX_OPEN = 100_000;

const OUT_OF_REACH: Reason = {
  code: 'MACHINE_OFFLINE',
  message: 'The relay has lost touch with the replica that this machine is connected to. Try again.',
};

/**
 * Follows every other replica, and lets each follow this one. Call it once every topic has been added.
 * Resolves, when this replica knows what the others do, to the function that leaves them.
 */
export async function joinReplicas(
  services: Services,
  secret: string,
  rereading: Rereading,
): Promise<() => Promise<void>> {
  const { activity, config, fleet, log, replicas } = services;
  const derive = (purpose: string) => createHmac('sha256', secret).update(`replicas' ${purpose}`).digest();
  const key = derive('key');
  const catchingUp = new Set<Promise<void>>();
  const followed = new Set<Peer>();
  let hasLeft = false;

  function serve(socket: WebSocket): void {
    const peer = new Peer(socket, { maxChannels: MAX_OPEN });
    const context = { activity, fleet, peer, outboxes: replicas.addFollower(peer) };
    peer.serve({
      router: replicaRouter,
      context,
      acceptTerminal: (channel, request) => passTerminal(context, channel, request),
      onFault: (err, path) => log.error({ err, path }, "A replica's call failed"),
    });
  }

  async function follow(pipe: Pipe, caughtUp: () => void): Promise<void> {
    const peer = new Peer(await dialSocket(pipe, key), { lostReason: OUT_OF_REACH, maxCalls: MAX_OPEN });
    const replica = { peer, client: createTRPCUntypedClient({ links: [peer.link()] }) };
    log.info({ peers: followed.add(peer).size }, 'Following a replica');
    // Its news is being kept from now on, so this leaves no gap.
    void rereading.everything();
    await followReplica(replica, { replicas, rereading, caughtUp }).catch((error) => {
      followed.delete(peer);
      if (hasLeft) return;
      if (!knownReason(error)) log.error({ err: error }, 'Could not take in what a replica told');
      log.info({ peers: followed.size }, 'Lost a replica');
      // It may have been killed between a commit and the news of it.
      void rereading.everything();
    });
  }

  function dialled(pipe: Pipe): void {
    const caughtUp = new Promise<void>((resolve) => {
      follow(pipe, resolve)
        .catch(({ message }: Error) => log.debug({ problem: message }, 'Could not reach a replica'))
        .finally(resolve);
    });
    catchingUp.add(caughtUp);
    void caughtUp.then(() => catchingUp.delete(caughtUp));
  }

  const bus = {
    prefix: `drover.${derive('subject').toString('hex', 0, 8)}.v${PROTOCOL}`,
    beatMs: BEAT_MS,
    dialled,
    accepted: socketServer(key, serve),
  };
  const link = new NatsLink({
    addresses: config.natsUrls ?? [],
    log,
    connected: (nats) => new Bus(nats, bus),
  });
  replicas.status = {
    get connected() {
      return link.isConnected;
    },
    get peers() {
      return followed.size;
    },
  };

  await link.start();
  await sleep(START.listenMs);
  await Promise.race([Promise.all(catchingUp), sleep(START.catchUpMs, undefined, { ref: false })]);
  return () => {
    hasLeft = true;
    return link.close();
  };
}
