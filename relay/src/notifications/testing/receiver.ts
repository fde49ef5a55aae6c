import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A loopback stand-in for a webhook or a push service. `statuses` are its next answers, and 0 hangs up. */
export async function startReceiver() {
  const receiver = { url: '', requests: [], statuses: [], connections: 0, close: () => server.close() };
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    // Its sender was killed.
    if (!body) return;
    receiver.requests.push({ path: request.url, headers: request.headers, body });
    await receiver.beforeAnswer?.();
    const status = receiver.statuses.shift() ?? 201;
    if (status === 0) request.socket.destroy();
    else response.writeHead(status, { location: `${receiver.url}/elsewhere` }).end();
  }).on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  receiver.url = `http://127.0.0.1:${server.address().port}`;
  return receiver;
}

/** What a browser would make, with the private half that it would keep. */
export function newSubscription(endpoint) {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return { subscription: { endpoint, keys }, privateKey };
}
