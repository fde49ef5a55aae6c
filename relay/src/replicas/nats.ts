import { unescape as decodeLeniently } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@drover/schemas/backoff';
import { DroverError } from '@drover/schemas/errors';
import {
  AuthorizationError,
  type ConnectionOptions,
  connect,
  type NatsConnection,
} from '@nats-io/transport-node';
import type { Log } from '../log';

const RETRY = { firstMs: 100, maxMs: 2000 };
const TIMING = { timeout: 5000, pingInterval: 3000, maxPingOut: 2 };

/** The client ignores an address's scheme and credentials. */
function optionsFor(address: string): ConnectionOptions {
  const { protocol, host, username, password } = new URL(address);
  const [user, pass] = [username, password].map((text) => decodeLeniently(text));
  return {
    ...TIMING,
    ...(pass ? { user, pass } : user && { token: user }),
    ...(protocol === 'tls:' && { tls: {} }),
    servers: host,
    name: 'drover-relay',
    // The client's own would keep and replay what was sent meanwhile.
    reconnect: false,
  };
}

interface NatsOptions {
  addresses: string[];
  log: Log;
  connected(nats: NatsConnection): void;
}

/** Keeps a connection to one of the servers, trying each in turn. */
export class NatsLink {
  #current: NatsConnection | undefined;
  #turn = 0;
  readonly #closing = new AbortController();

  constructor(private readonly options: NatsOptions) {}

  get isConnected(): boolean {
    return this.#current?.isClosed() === false;
  }

  /** Resolves after the first attempt. Only credentials that are refused make it fail. */
  async start(): Promise<void> {
    await this.#connect().catch((cause: Error) => {
      if (cause instanceof AuthorizationError)
        throw new DroverError('CONFIG_INVALID', 'NATS refused the credentials in NATS_URL.', { cause });
      this.#warn(cause);
    });
    void this.#keepConnected();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#current?.close();
  }

  async #keepConnected(): Promise<void> {
    const { signal } = this.#closing;
    for (let attempt = 0; !signal.aborted; attempt++) {
      if (this.#current) {
        const error = await this.#current.closed();
        this.#current = undefined;
        attempt = 0;
        if (!signal.aborted) this.#warn(error);
      }
      await sleep(backoffMs(attempt, RETRY), undefined, { signal })
        .then(() => this.#connect())
        .catch(({ message }: Error) => this.options.log.debug({ problem: message }, 'NATS is still away'));
    }
  }

  async #connect(): Promise<void> {
    const { addresses, log, connected } = this.options;
    const nats = await connect(optionsFor(addresses[this.#turn++ % addresses.length] ?? ''));
    if (this.#closing.signal.aborted) return nats.close();
    this.#current = nats;
    log.info({ server: nats.getServer() }, 'Connected to NATS');
    connected(nats);
  }

  #warn(error: unknown): void {
    const problem = (error as Error | undefined)?.message;
    this.options.log.warn({ problem }, "NATS is unreachable, so other replicas' machines show as offline");
  }
}
