import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';

/**
 * A CONNECT proxy on loopback. Whatever host is asked for, it dials that port on loopback, so names need no DNS
 * and nothing leaves the machine. `answer` makes it refuse with that status, or stay silent if it is 0.
 */
export async function startProxy({ credentials = undefined, tls = undefined, from = '127.0.0.1' } = {}) {
  const sockets = new Set();
  const server = tls ? createSecureServer(tls) : createServer();
  const proxy = {
    url: '',
    tunnels: [],
    answer: undefined,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  server.on('connect', (request, near) => {
    sockets.add(near.on('error', () => {}));
    const refuse = (status) => near.end(`HTTP/1.1 ${status} No\r\nContent-Length: 0\r\n\r\n`);
    const wanted = credentials && `Basic ${Buffer.from(credentials).toString('base64')}`;
    if (wanted && request.headers['proxy-authorization'] !== wanted) return refuse(407);
    if (proxy.answer !== undefined) return proxy.answer && refuse(proxy.answer);
    proxy.tunnels.push(request.url);
    const port = Number(request.url.split(':').at(-1));
    const far = connect({ port, host: '127.0.0.1', localAddress: from }, () => {
      near.write('HTTP/1.1 200 Connection established\r\n\r\n');
      near.pipe(far).pipe(near);
    });
    sockets.add(far.on('error', () => refuse(502)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.url = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  return proxy;
}
