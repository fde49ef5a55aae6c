import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { emulatedDisplay } from '../../../agent/src/screen/testing/screens';
import { reasonOf } from '../../../schemas/src/errors';
import { TerminalViewer } from '../../../schemas/src/terminal/viewer';
import { Peer } from '../../../schemas/src/wire/peer';
import { inRepo } from '../../support/programs';
import { HEARTBEAT_MS } from './site';

const { createTRPCUntypedClient } = createRequire(inRepo('agent/package.json'))('@trpc/client');

/** What a caller is expected to try again after. Any other refusal fails the test. */
const PASSING = ['CONNECTION_LOST', 'MACHINE_OFFLINE', 'HOST_UNAVAILABLE', 'TIMEOUT', 'DATABASE_UNAVAILABLE'];
const RETRY_MS = 100;
/** An attempt that is given up may still arrive, beside or after the next one. */
const PATIENCE_MS = 4000;

/** Someone's socket, which is dialled again whenever it drops, as the dashboard's is. */
export class Person {
  /** How many calls were tried again, by reason. */
  readonly retries: Record<string, number> = {};
  readonly terminals: { machineId: string; display; viewer: TerminalViewer }[] = [];
  /** Why the latest attempt to connect failed. */
  problem = '';
  #peer: Peer | undefined;
  #client;
  readonly #leaving = new AbortController();

  constructor(
    readonly name: string,
    private readonly url: string,
    private readonly apiKey: string,
  ) {
    void this.#stayConnected();
  }

  get isConnected(): boolean {
    return this.#peer?.closed.aborted === false;
  }

  /** Repeats a call until it is answered. `askedAt` is when the attempt that was answered began. */
  async call(type: 'query' | 'mutation', path: string, input?: unknown) {
    for (;;) {
      this.#leaving.signal.throwIfAborted();
      if (this.isConnected) {
        const askedAt = Date.now();
        const timeout = sleep(PATIENCE_MS, { code: 'TIMEOUT' }, { ref: false });
        const attempt = this.#client[type](path, input).then((value) => ({ value }), reasonOf);
        const { value, code, message } = await Promise.race([attempt, timeout]);
        if (!code) return { value, askedAt };
        if (!PASSING.includes(code))
          throw Object.assign(new Error(`${path}: ${message} (${code})`), { code });
        this.retries[code] = (this.retries[code] ?? 0) + 1;
      }
      await sleep(RETRY_MS);
    }
  }

  async query(path: string, input?: unknown) {
    return (await this.call('query', path, input)).value;
  }

  onMachine(machineId: string, type: 'query' | 'mutation', path: string, input?: unknown) {
    return this.call('mutation', 'machine.forward', { machineId, type, path, input });
  }

  watch(machineId: string, sessionId: string): void {
    const display = emulatedDisplay();
    const channels = () => (this.isConnected ? this.#peer.channels : undefined);
    const viewer = new TerminalViewer({ target: { machineId, sessionId }, channels, display });
    this.terminals.push({ machineId, display, viewer });
  }

  leave(): void {
    this.#leaving.abort();
    for (const { viewer } of this.terminals) viewer.dispose();
    this.#peer?.close();
  }

  async #stayConnected(): Promise<void> {
    const { signal } = this.#leaving;
    while (!signal.aborted) {
      const headers = { authorization: `Bearer ${this.apiKey}` };
      const socket = new WebSocket(`${this.url.replace(/^http/, 'ws')}/ws`, {
        headers,
        handshakeTimeout: PATIENCE_MS,
      });
      try {
        await once(socket, 'open');
        this.#peer = new Peer(socket, { heartbeatMs: HEARTBEAT_MS / 2 });
        if (signal.aborted) return this.#peer.close();
        this.#client = createTRPCUntypedClient({ links: [this.#peer.link()] });
        for (const { viewer } of this.terminals) viewer.connect();
        await once(this.#peer.closed, 'abort');
      } catch (error) {
        this.problem = error.message;
      }
      await sleep(RETRY_MS);
    }
  }
}
