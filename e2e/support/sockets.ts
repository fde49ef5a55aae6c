import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Resolves to the open socket, or to the HTTP status and reason code with which it was refused. */
export function dial(url: string, headers: Record<string, string>) {
  return new Promise<WebSocket | { status: number; code: string }>((resolve, reject) => {
    const socket = new WebSocket(url.replace(/^http/, 'ws'), { headers });
    socket.on('open', () => resolve(socket)).on('error', reject);
    socket.on('unexpected-response', async (_request, response) => {
      resolve({
        status: response.statusCode,
        code: JSON.parse(Buffer.concat(await response.toArray())).code,
      });
    });
  });
}

export const asPerson = async (relay) =>
  (await dial(`${relay.url}/ws`, { authorization: `Bearer ${relay.apiKey}` })) as WebSocket;

/** Makes one call, as docs/protocol.md describes, and hangs up. */
export async function callOnce(
  socket: WebSocket,
  method: 'query' | 'mutation',
  path: string,
  input?: object,
) {
  socket.send(JSON.stringify({ id: 1, method, params: { path, input } }));
  const [reply] = await once(socket, 'message', { signal: AbortSignal.timeout(60_000) }).finally(() =>
    socket.close(),
  );
  const { result, error } = JSON.parse(reply);
  if (error) throw new Error(`${path} failed: ${error.message}`);
  return result.data;
}

/** An enrolment token of the owner's, at a fraction of the cost of starting `drover-relay token add`. */
export async function sharedToken(relay): Promise<string> {
  const input = { visibility: 'shared' };
  return (await callOnce(await asPerson(relay), 'mutation', 'enrolment.create', input)).token;
}

/** Or what a test sees would depend on which others had run on its relay. */
export async function revokeMachines(relay): Promise<void> {
  for (const { id } of await callOnce(await asPerson(relay), 'query', 'machines.list'))
    await callOnce(await asPerson(relay), 'mutation', 'machines.revoke', { machineId: id });
}

/** Opens a terminal on channel 1, as docs/protocol.md describes, and resolves once the screen has come. */
export async function openTerminal(socket: WebSocket, request: object): Promise<void> {
  socket.send(Buffer.concat([Buffer.from([1, 0, 0, 0, 1]), Buffer.from(JSON.stringify(request))]));
  await once(socket, 'message');
}
