import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A loopback link to a test's own server, which the test can cut or silence. */
export class Network {
  url = '';
  /** How many connections it has carried. */
  connections = 0;
  readonly #sockets = new Set<Socket>();
  #isDown = false;
  readonly #server;

  constructor(targetUrl: string) {
    this.#server = createServer((near) => {
      if (this.#isDown) return void near.destroy();
      this.connections++;
      const far = connect(Number(new URL(targetUrl).port), '127.0.0.1');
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
  fallSilent(): void {
    for (const socket of this.#sockets) socket.unpipe().pause();
  }

  close(): void {
    this.goDown();
    this.#server.close();
  }
}
