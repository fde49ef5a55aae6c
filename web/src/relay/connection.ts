import { backoffMs } from '@drover/schemas/backoff';
import { create } from 'zustand';
import { leaveIfSignedOut } from '../account/auth';
import { relayUrl } from '../browser/relay-address';
import { onWaking } from '../pwa/waking';
import { hasDied } from './probe';
import { announceRecovery } from './retry';
import { RelaySocket } from './socket';

const REDIAL = { firstMs: 250, maxMs: 3000 };
/** One waking fires several events, which must not each give up the dial of the one before. */
const FRESH_DIAL_MS = 1500;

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

const socketUrl = () => `${relayUrl().replace(/^http/, 'ws')}/ws`;

function dial(): void {
  clearTimeout(redial);
  if (!current) dialledAt = Date.now();
  current ??= new RelaySocket({
    url: socketUrl(),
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

/** The heartbeat would take many seconds to notice. */
async function redialIfDead(socket: RelaySocket): Promise<void> {
  if (probed === socket) return;
  probed = socket;
  if (await hasDied(socket, socketUrl())) {
    socket.close();
    dial();
  }
  if (probed === socket) probed = undefined;
}

function wake(): void {
  const { socket } = useConnection.getState();
  attempt = 0;
  if (socket) void redialIfDead(socket);
  else if (!current || Date.now() - dialledAt > FRESH_DIAL_MS) reconnect();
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
