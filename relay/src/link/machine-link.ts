import { randomBytes } from 'node:crypto';
import type { Reason } from '@drover/schemas/errors';
import type { Subscriber } from '@drover/schemas/wire/calls';
import { Peer } from '@drover/schemas/wire/peer';
import { createTRPCUntypedClient, type TRPCUntypedClient } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import type { WebSocket } from 'ws';

const PING_TIMEOUT_MS = 3000;

export const MACHINE_OFFLINE: Reason = {
  code: 'MACHINE_OFFLINE',
  message: 'The machine is offline. Check that its daemon is running, with "drover daemon status".',
};

/** Every machine has four subscriptions open for as long as it is online, so they take the cheapest way. */
function clientOf(peer: Peer): TRPCUntypedClient<AnyTRPCRouter> {
  return Object.assign(createTRPCUntypedClient({ links: [peer.link()] }), {
    subscription: (path: string, input: unknown, subscriber: Subscriber) => ({
      unsubscribe: peer.subscribe(path, input, subscriber),
    }),
  });
}

/** The socket of one daemon process. Its procedures are listed in the schemas' link.ts. */
export class MachineLink {
  readonly peer: Peer;
  /** Untyped, because whatever a machine answers is unknown until it is parsed. */
  readonly client: TRPCUntypedClient<AnyTRPCRouter>;
  readonly instanceId: string;
  #probe: Promise<boolean> | undefined;

  constructor(socket: WebSocket, { instanceId, heartbeatMs }: { instanceId: string; heartbeatMs: number }) {
    this.instanceId = instanceId;
    this.peer = new Peer(socket, { heartbeatMs, lostReason: MACHINE_OFFLINE });
    this.client = clientOf(this.peer);
  }

  /** Whether the daemon is still there. The socket of one that crashed can look open for a long time. */
  answersPing(): Promise<boolean> {
    this.#probe ??= this.#ping().finally(() => {
      this.#probe = undefined;
    });
    return this.#probe;
  }

  #ping(): Promise<boolean> {
    const { socket, closed } = this.peer;
    // A heartbeat's pong may still be on its way, and proves nothing about now.
    const nonce = randomBytes(8);
    return new Promise((resolve) => {
      const settle = (answered: boolean) => {
        clearTimeout(timer);
        socket.off('pong', heard);
        closed.removeEventListener('abort', silent);
        resolve(answered);
      };
      const heard = (data: Buffer) => {
        if (data.equals(nonce)) settle(true);
      };
      const silent = () => settle(false);
      const timer = setTimeout(silent, PING_TIMEOUT_MS);
      closed.addEventListener('abort', silent);
      socket.on('pong', heard).ping(nonce);
    });
  }
}
