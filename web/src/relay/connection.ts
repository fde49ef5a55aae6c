import type { RelayRouter } from '@drover/relay/router';
import { backoffMs } from '@drover/schemas/backoff';
import { createTRPCClient, wsLink } from '@trpc/client';
import { create } from 'zustand';
import { leaveIfSignedOut } from '../account/auth';
import { onWaking } from '../pwa/waking';
import { announceRecovery } from './retry';
import { RelaySocket } from './socket';

const REDIAL = { firstMs: 250, maxMs: 3000 };
/** How long a socket has to show that it outlived a sleep. */
const PROBE_MS = 1500;

interface Connection {
  /** The open socket, if there is one. */
  socket?: RelaySocket;
  /** Since when there has been none. Unset during the first attempt. */
  lostAt?: number;
}

export const useConnection = create<Connection>(() => ({}));

let current: RelaySocket | undefined;
let redial: ReturnType<typeof setTimeout> | undefined;
let attempt = 0;
let dialledAt = 0;
let probed: RelaySocket | undefined;

function dial(): void {
  clearTimeout(redial);
  if (!current) dialledAt = Date.now();
  current ??= new RelaySocket({
    url: `${location.origin.replace(/^http/, 'ws')}/ws`,
    onOpen() {
      attempt = 0;
      useConnection.setState({ socket: current, lostAt: undefined });
      announceRecovery();
    },
    onClose() {
      current = undefined;
      useConnection.setState(({ lostAt }) => ({ socket: undefined, lostAt: lostAt ?? Date.now() }));
      redial = setTimeout(dial, backoffMs(attempt++, REDIAL));
      // A browser does not say why an upgrade was refused.
      void leaveIfSignedOut();
    },
  });
}

/** Gives up an attempt that may be stuck on the previous network, and dials at once. */
export function reconnect(): void {
  if (!current?.isOpen) current?.close();
  dial();
}

/** A socket that died in a sleep still looks open, and the heartbeat would take seconds to notice. */
function probe(socket: RelaySocket): void {
  if (probed === socket) return;
  probed = socket;
  const deadline = setTimeout(() => {
    socket.close();
    dial();
  }, PROBE_MS);
  // A refusal is an answer too, and a socket that closes is redialled anyway.
  const settled = () => {
    clearTimeout(deadline);
    if (probed === socket) probed = undefined;
  };
  createTRPCClient<RelayRouter>({ links: [wsLink({ client: socket.calls })] })
    .account.get.query()
    .then(settled, settled);
}

function wake(): void {
  const { socket } = useConnection.getState();
  attempt = 0;
  if (socket) probe(socket);
  // One waking fires several events, which must not each give up the dial of the one before.
  else if (!current || Date.now() - dialledAt > PROBE_MS) reconnect();
}

let started = false;

/** Keeps a socket open for as long as the page lives. */
export function stayConnected(): void {
  if (started) return;
  started = true;
  window.addEventListener('online', reconnect);
  window.addEventListener('offline', () => current?.close());
  onWaking(wake);
  dial();
}
