import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A loopback link to a test's own server, which the test can cut or silence. */
export class Network {
  url = '';
  /** How many connections it has carried. */
  connections = 0;
  readonly #sockets = new Set<Socket>();
  readonly #farEnds = new WeakSet<Socket>();
  #isDown = false;
  readonly #server;

  /** A function chooses the target of each connection. */
  constructor(target: string | (() => string)) {
    this.#server = createServer((near) => {
      if (this.#isDown) return void near.destroy();
      this.connections++;
      const far = connect(Number(new URL(typeof target === 'string' ? target : target()).port), '127.0.0.1');
      this.#farEnds.add(far);
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.#sockets.add(from.setNoDelay());
        from
          .on('error', () => {})
          .on('close', () => {
            if (this.#sockets.delete(from) && !from.isPaused()) to.destroy();
          });
        from.pipe(to);
      }
    });
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Whether the server has said something on a connection that is still open and not silenced. */
  get isCarrying(): boolean {
    return [...this.#sockets].some((end) => this.#farEnds.has(end) && end.bytesRead > 0 && !end.isPaused());
  }

  /** Resets the open connections. New ones get through. */
  drop(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  goDown(): void {
    this.#isDown = true;
    this.drop();
  }

  comeBack(): void {
    this.#isDown = false;
  }

  /** The open connections carry nothing more, and neither end is told. New ones get through. */
  fallSilent({ repliesOnly = false } = {}): void {
    for (const socket of this.#sockets)
      if (!repliesOnly || this.#farEnds.has(socket)) socket.unpipe().pause();
  }

  /** The open connections hold everything back for a while, and then deliver it. */
  async stall(ms: number): Promise<void> {
    const sockets = [...this.#sockets];
    for (const socket of sockets) socket.cork();
    await sleep(ms);
    for (const socket of sockets) socket.uncork();
  }

  close(): void {
    this.goDown();
    this.#server.close();
  }
}
