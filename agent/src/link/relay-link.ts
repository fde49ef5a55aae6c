import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@drover/schemas/backoff';
import { type Reason, reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { LINK_HEADERS, MACHINE_SOCKET_PATH, PROTOCOL_VERSION } from '@drover/schemas/link';
import { Peer } from '@drover/schemas/wire/peer';
import type { Home } from '../home';
import type { Log } from '../log';
import { dialRelay } from './dial';
import { type Enrolment, readEnrolment } from './enrolment';

const RETRY = { firstMs: 250, maxMs: 15_000 };
/** A link that drops sooner than this counts as a failed attempt. */
const STABLE_MS = 5000;
const HEARTBEAT_MS = Number(process.env.DROVER_HEARTBEAT_MS) || 10_000;

export interface LinkStatus {
  connected: boolean;
  relayUrl?: string;
  machineName?: string;
  /** Why it is not connected. */
  problem?: Reason;
}

interface LinkOptions {
  home: Home;
  log: Log;
  /** Calls `snapshotSent` once the relay has been sent what makes the machine online. */
  serve(peer: Peer, enrolment: Enrolment, snapshotSent: () => void): void;
}

/** Keeps the daemon connected to the relay that the machine is enrolled with, if there is one. */
export class RelayLink {
  status: LinkStatus = { connected: false };
  readonly #instance = newId();
  #running = new AbortController();

  constructor(private readonly options: LinkOptions) {}

  /** Reads the enrolment afresh and connects, dropping any current link. */
  async restart(): Promise<void> {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.status = { connected: false };
    const enrolment = await readEnrolment(this.options.home).catch((error) => this.#report(reasonOf(error)));
    if (!enrolment || signal.aborted) return;
    this.status = { connected: false, relayUrl: enrolment.relayUrl, machineName: enrolment.name };
    void this.#keepConnected(enrolment, signal);
  }

  stop(): void {
    this.#running.abort();
  }

  async #keepConnected(enrolment: Enrolment, signal: AbortSignal): Promise<void> {
    for (let attempt = 0; !signal.aborted; attempt++) {
      let problem: Reason = { code: 'CONNECTION_LOST', message: 'The connection to the relay was lost.' };
      try {
        if ((await this.#connectOnce(enrolment, signal)) >= STABLE_MS) attempt = 0;
      } catch (error) {
        problem = reasonOf(error);
      }
      if (signal.aborted) return;
      this.#report(problem);
      if (problem.code === 'MACHINE_REVOKED') return;
      await sleep(backoffMs(attempt, RETRY), undefined, { signal }).catch(() => {});
    }
  }

  /** Resolves, when the link drops, to how long it stood. */
  async #connectOnce(enrolment: Enrolment, signal: AbortSignal): Promise<number> {
    const socket = await dialRelay(enrolment, MACHINE_SOCKET_PATH, {
      authorization: `Bearer ${enrolment.credential}`,
      [LINK_HEADERS.protocol]: String(PROTOCOL_VERSION),
      [LINK_HEADERS.installation]: enrolment.installationId,
      [LINK_HEADERS.instance]: this.#instance,
    });
    if (signal.aborted) {
      socket.terminate();
      return 0;
    }
    const openedAt = performance.now();
    const peer = new Peer(socket, { heartbeatMs: HEARTBEAT_MS });
    const online = () => {
      if (peer.closed.aborted) return;
      this.status = { ...this.status, connected: true, problem: undefined };
      this.options.log.info(`Connected to ${enrolment.relayUrl} as "${enrolment.name}"`);
    };
    // The relay reads in order, so by its pong it takes calls for this machine.
    this.options.serve(peer, enrolment, () => socket.once('pong', online).ping());
    socket.resume();
    signal.addEventListener('abort', () => peer.close(), { signal: peer.closed });
    await new Promise<void>((resolve) => peer.onClose(resolve));
    return performance.now() - openedAt;
  }

  #report(problem: Reason): undefined {
    if (problem.message !== this.status.problem?.message) this.options.log.warn(problem.message);
    this.status = { ...this.status, connected: false, problem };
  }
}
