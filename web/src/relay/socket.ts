import type { Reason } from '@drover/schemas/errors';
import { ChannelMux } from '@drover/schemas/terminal/channels';
import { createWSClient, type TRPCWebSocketClient } from '@trpc/client';
import { wantedTeam } from '../account/team';

export const CONNECTION_LOST: Reason = {
  code: 'CONNECTION_LOST',
  message: 'There is no connection to the relay. Try again once it is back.',
};

const OPEN_TIMEOUT_MS = 10_000;
const KEEP_ALIVE = { enabled: true, intervalMs: 5000, pongTimeoutMs: 8000 };

/** One socket to the relay, in one team, with tRPC as text and terminals as binary frames. It never redials. */
export class RelaySocket {
  readonly calls: TRPCWebSocketClient;
  readonly channels = new ChannelMux({
    send: (frame) => this.#socket?.send(frame as Uint8Array<ArrayBuffer>),
    unsentBytes: () => this.#socket?.bufferedAmount ?? 0,
  });
  readonly #openTimeout = setTimeout(() => this.close(), OPEN_TIMEOUT_MS);
  #socket: WebSocket | undefined;
  #closed = false;

  constructor(private readonly options: { url: string; onOpen(): void; onClose(): void }) {
    const adopt = (socket: WebSocket) => this.#adopt(socket);
    const team = wantedTeam();
    this.calls = createWSClient({
      url: team ? `${options.url}?${new URLSearchParams({ team })}` : options.url,
      keepAlive: KEEP_ALIVE,
      WebSocket: class extends WebSocket {
        constructor(url: string | URL) {
          super(url);
          adopt(this);
        }

        /** On a dead link the browser waits a long time for the other end before it reports the close. */
        override close(): void {
          if (this.readyState >= WebSocket.CLOSING) return;
          super.close();
          this.dispatchEvent(new CloseEvent('close'));
        }
      },
    });
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#openTimeout);
    // First, so that tRPC does not redial when it hears of the close.
    void this.calls.close();
    this.#socket?.close();
    this.channels.end(CONNECTION_LOST);
    this.options.onClose();
  }

  /** These listeners are added before tRPC's, so they run first. */
  #adopt(socket: WebSocket): void {
    this.#socket = socket;
    socket.addEventListener('open', () => {
      clearTimeout(this.#openTimeout);
      // tRPC must have seen the socket open before anyone calls through it.
      setTimeout(() => this.#closed || this.options.onOpen());
    });
    socket.addEventListener('error', () => this.close());
    socket.addEventListener('close', () => this.close());
    socket.addEventListener('message', (event) => {
      if (typeof event.data === 'string') return;
      event.stopImmediatePropagation();
      try {
        this.channels.receive(new Uint8Array(event.data));
      } catch {
        this.close();
      }
    });
  }
}
