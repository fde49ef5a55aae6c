import { backoffMs } from '@drover/schemas/backoff';
import { create } from 'zustand';
import { leaveIfSignedOut } from '../account/auth';
import { announceRecovery } from './retry';
import { RelaySocket } from './socket';

const REDIAL = { firstMs: 250, maxMs: 3000 };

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

function dial(): void {
  clearTimeout(redial);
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

let started = false;

/** Keeps a socket open for as long as the page lives. */
export function stayConnected(): void {
  if (started) return;
  started = true;
  window.addEventListener('online', reconnect);
  window.addEventListener('offline', () => current?.close());
  document.addEventListener('visibilitychange', () => document.hidden || dial());
  dial();
}
