import { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter, inferRouterContext } from '@trpc/server';
import { getWSConnectionHandler } from '@trpc/server/adapters/ws';
import type { WebSocket, WebSocketServer } from 'ws';
import { knownReason, type Reason } from '../errors';
import { LIMITS } from '../limits';
import { type Acceptor, ChannelMux } from '../terminal/channels';
import { Kind } from '../terminal/frames';
import { Calls, type Subscriber } from './calls';
import { reasonOfCall } from './error-shape';
import { optimiseForTyping } from './optimise';

/** A peer that lets this much pile up has stopped reading. */
const MAX_UNSENT_BYTES = 4 * LIMITS.socketMessageBytes;
const MAX_BATCHED_CALLS = 256;
const MISSED_HEARTBEATS = 2;
const CLOSE_GRACE_MS = 2000;
const POLICY_VIOLATION = 1008;
const CONNECTION_LOST: Reason = { code: 'CONNECTION_LOST', message: 'The connection was lost. Try again.' };

export interface PeerOptions {
  /** Ping this often, and hang up after two silent intervals. Local sockets need none. */
  heartbeatMs?: number;
  /** What open calls and channels are told when the socket closes. */
  lostReason?: Reason;
  maxChannels?: number;
  /** How many calls and subscriptions this end may have open. */
  maxCalls?: number;
}

export interface Service<TRouter extends AnyTRPCRouter> {
  router: TRouter;
  context: inferRouterContext<TRouter>;
  acceptTerminal?: Acceptor;
  /** Gets the errors that have no reason code, whose text the caller is not shown. */
  onFault(error: unknown, path: string | undefined): void;
}

/**
 * One end of an open socket that carries tRPC as text and terminal channels as binary frames.
 * One end serves and the other calls, whichever of them dialled.
 */
export class Peer {
  readonly channels: ChannelMux;
  readonly #closing = new AbortController();
  readonly #calls: Calls;
  readonly #lostReason: Reason;
  #receiveText = (data: Buffer) => this.#calls.receive(data.toString());
  #silentBeats = 0;

  constructor(
    readonly socket: WebSocket,
    options: PeerOptions = {},
  ) {
    this.#calls = new Calls((text) => this.#send(text), options.maxCalls);
    this.#lostReason = options.lostReason ?? CONNECTION_LOST;
    this.channels = new ChannelMux({
      send: (frame) => this.#send(frame),
      unsentBytes: () => socket.bufferedAmount,
      maxChannels: options.maxChannels,
    });
    socket.on('message', (data, isBinary) => this.#receive(data as Buffer, isBinary));
    // ws closes the socket itself after an error, with the right close code.
    socket.on('error', () => this.#finish());
    socket.on('close', () => this.#finish());
    if (options.heartbeatMs) this.#keepAlive(options.heartbeatMs);
  }

  /** Aborts once nothing more will be sent or received. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  onClose(listener: () => void): void {
    if (this.closed.aborted) listener();
    else this.closed.addEventListener('abort', listener, { once: true });
  }

  /** The terminating link for a tRPC client that calls the other end. */
  link<TRouter extends AnyTRPCRouter>(): TRPCLink<TRouter> {
    return this.#calls.link();
  }

  subscribe(path: string, input: unknown, subscriber: Subscriber): () => void {
    return this.#calls.subscribe(path, input, subscriber);
  }

  serve<TRouter extends AnyTRPCRouter>({ router, context, acceptTerminal, onFault }: Service<TRouter>): void {
    // tRPC would parse terminal frames as JSON, so it gets a socket that carries only the text.
    const text = Object.assign(new EventEmitter(), {
      readyState: this.socket.readyState as number,
      send: (data: string) => this.#send(data),
      close: () => this.close(),
    });
    this.#receiveText = (data) => text.emit('message', data, false);
    this.onClose(() => {
      text.readyState = this.socket.CLOSED;
      text.emit('close');
    });
    getWSConnectionHandler<AnyTRPCRouter>({
      wss: undefined as unknown as WebSocketServer,
      router,
      maxBatchSize: MAX_BATCHED_CALLS,
      createContext: () => context,
      onError: ({ error, path }) => {
        if (!knownReason(error) && reasonOfCall(error).code === 'INTERNAL')
          onFault(error.cause ?? error, path);
      },
    })(text as unknown as WebSocket, { url: '/', headers: {} } as IncomingMessage);

    this.channels.listen(async (channel, request) => {
      if (!acceptTerminal) return channel.close({ code: 'NOT_SUPPORTED', message: 'No terminals here.' });
      try {
        await acceptTerminal(channel, request);
      } catch (error) {
        if (!knownReason(error)) onFault(error, 'terminal');
        throw error;
      }
    });
  }

  /** Stops acting on the other end's messages at once. It reads `reason` as the socket's close reason. */
  close(reason?: Reason['code']): void {
    this.socket.close(reason ? POLICY_VIOLATION : 1000, reason);
    setTimeout(() => this.socket.terminate(), CLOSE_GRACE_MS).unref();
    this.#finish();
  }

  #receive(data: Buffer, isBinary: boolean): void {
    if (this.closed.aborted) return;
    this.#silentBeats = 0;
    try {
      if (isBinary) this.channels.receive(data);
      else this.#receiveText(data);
      if (isBinary && data[0] === Kind.input) optimiseForTyping();
    } catch {
      this.close('FRAME_INVALID');
    }
  }

  #send(data: string | Uint8Array): void {
    if (this.closed.aborted) return;
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(data);
  }

  #keepAlive(intervalMs: number): void {
    const heard = () => {
      this.#silentBeats = 0;
    };
    this.socket.on('ping', heard).on('pong', heard);
    const timer = setInterval(() => {
      if (this.#silentBeats++ >= MISSED_HEARTBEATS) this.socket.terminate();
      else this.socket.ping();
    }, intervalMs);
    this.onClose(() => clearInterval(timer));
  }

  #finish(): void {
    if (this.closed.aborted) return;
    this.#closing.abort();
    this.#calls.end(this.#lostReason);
    this.channels.end(this.#lostReason);
  }
}
