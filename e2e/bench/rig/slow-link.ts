import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

const PACKET_BYTES = 16 * 1024;
/** A timer that fires late may make up this much, so that the rate holds on a busy machine. */
const CATCH_UP_MS = 5;

/** A loopback proxy that takes from the server at a fixed rate. The rest waits in the kernel, as on a real link. */
export async function slowLink(url: string, bytesPerSecond: number): Promise<{ url: string } & Disposable> {
  const server = createServer({ noDelay: true }, (near) => {
    let freeAt = 0;
    const carry = (length: number, buffer: Uint8Array) => {
      const packet = Buffer.from(buffer.subarray(0, length));
      const now = performance.now();
      freeAt = Math.max(freeAt, now - CATCH_UP_MS) + (1000 * length) / bytesPerSecond;
      setTimeout(() => {
        near.write(packet);
        far.resume();
      }, freeAt - now);
      return false;
    };
    const onread = { buffer: Buffer.alloc(PACKET_BYTES), callback: carry };
    const far = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true, onread });
    near.pipe(far);
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => void server.close(),
  };
}
