import { readdir, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError, type Reason } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { SessionDetail } from '@drover/schemas/session';
import { privateSocketDir } from '@drover/schemas/wire/local-socket';
import type { Peer } from '@drover/schemas/wire/peer';
import { createTRPCClient, type TRPCClient } from '@trpc/client';
import type { Home } from '../home';
import { HOST_SOCKET_NAME, hostSocket, installedHostBuild } from '../host/protocol';
import type { HostRouter } from '../host/router';
import { startDetached } from '../local/detach';
import { dialLocally } from '../local/sockets';
import type { Log } from '../log';
import { HOST_SCRIPT } from '../package';

const REDIAL_MS = 1000;
/** A host that is stopped or stuck keeps its socket open, so only silence shows it. */
const HEARTBEAT_MS = 5000;

const HOST_UNAVAILABLE: Reason = {
  code: 'HOST_UNAVAILABLE',
  message: "The session's host is not answering. Try again shortly.",
};

export interface HostConnection {
  id: string;
  build: string;
  peer: Peer;
  client: TRPCClient<HostRouter>;
}

export interface HostEvents {
  /** `sessions` is everything that the host runs. Any other session of that host has ended. */
  onConnected(hostId: string, sessions: SessionDetail[]): Promise<void>;
  onChanged(hostId: string, sessions: SessionDetail[]): void;
  onSilent(hostId: string): void;
  onGone(hostId: string): Promise<void>;
}

/** The daemon's connections to the hosts, which may have been started by an earlier daemon or version. */
export class Hosts {
  readonly #connections = new Map<string, HostConnection>();
  #starting: Promise<HostConnection> | undefined;
  #closed = false;

  constructor(
    private readonly home: Home,
    private readonly log: Log,
    private readonly events: HostEvents,
  ) {}

  /** Finds the running hosts, and reports those among `expected` that have gone. */
  async adopt(expected: string[]): Promise<void> {
    const names = await readdir(privateSocketDir(this.home.root));
    const listening = names.flatMap((name) => HOST_SOCKET_NAME.exec(name)?.[1] ?? []);
    await Promise.all([...new Set([...expected, ...listening])].map((id) => this.#connect(id)));
  }

  get(id: string): HostConnection {
    const connection = this.#connections.get(id);
    if (!connection) throw DroverError.from(HOST_UNAVAILABLE);
    return connection;
  }

  /** A host that runs the installed code, started if there is none. */
  async forNewSession(): Promise<HostConnection> {
    const build = installedHostBuild();
    const running = [...this.#connections.values()].find((connection) => connection.build === build);
    if (running) return running;
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  /** The hosts keep running. */
  close(): void {
    this.#closed = true;
    for (const { peer } of this.#connections.values()) peer.close();
  }

  async #start(): Promise<HostConnection> {
    const id = newId();
    if (!(await startDetached(HOST_SCRIPT, [this.home.root, id]))) {
      this.log.error(
        `The session host did not start. To see why, run: node ${HOST_SCRIPT} ${this.home.root} test`,
      );
      throw new DroverError(
        'LAUNCH_FAILED',
        "The session host did not start. The machine's log has the details.",
      );
    }
    await this.#connect(id);
    return this.get(id);
  }

  async #connect(id: string): Promise<void> {
    if (this.#closed) return;
    const path = hostSocket(this.home, id);
    let peer: Peer | undefined;
    try {
      peer = await dialLocally(path, { lostReason: HOST_UNAVAILABLE, heartbeatMs: HEARTBEAT_MS });
      if (peer) return await this.#follow(id, peer);
      await rm(path, { force: true });
      await this.events.onGone(id);
    } catch (error) {
      peer?.close();
      this.log.warn(`Host ${id} is not answering: ${(error as Error).message}`);
      this.events.onSilent(id);
      void sleep(REDIAL_MS, undefined, { ref: false }).then(() => this.#connect(id));
    }
  }

  async #follow(id: string, peer: Peer): Promise<void> {
    const client = createTRPCClient<HostRouter>({ links: [peer.link()] });
    const { build } = await client.hello.query();
    await new Promise<void>((resolve, reject) => {
      let isFirst = true;
      client.watch.subscribe(undefined, {
        onError: reject,
        onData: (sessions) => {
          if (isFirst) {
            this.#connections.set(id, { id, build, peer, client });
            resolve(this.events.onConnected(id, sessions));
          } else {
            this.events.onChanged(id, sessions);
          }
          isFirst = false;
        },
      });
    });
    peer.onClose(() => {
      this.#connections.delete(id);
      // A host that has exited is found gone at once. One that is stuck takes the whole handshake.
      const silence = setTimeout(() => this.events.onSilent(id), REDIAL_MS).unref();
      void this.#connect(id).finally(() => clearTimeout(silence));
    });
  }
}
