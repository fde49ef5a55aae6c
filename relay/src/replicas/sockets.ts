/** A WebSocket over a pipe. TLS with a key from the database means that NATS can neither read nor forge it. */
import { once } from 'node:events';
import { createServer } from 'node:https';
import { connect } from 'node:tls';
import { LIMITS } from '@drover/schemas/limits';
import { WebSocket, WebSocketServer } from 'ws';
import type { Pipe } from './pipe';

const HANDSHAKE_MS = 15_000;
/** Room for a machine's largest message, and what is wrapped around it. */
const maxPayload = 2 * LIMITS.socketMessageBytes;
/** With no certificate on either side, only this suite's key can authenticate. */
const TLS = { ciphers: 'ECDHE-PSK-CHACHA20-POLY1305', maxVersion: 'TLSv1.2' } as const;

/** Rejects if the pipe closes first. */
export async function dialSocket(pipe: Pipe, key: Buffer): Promise<WebSocket> {
  const secure = connect({
    ...TLS,
    socket: pipe,
    pskCallback: () => ({ psk: key, identity: 'replica' }),
    checkServerIdentity: () => undefined,
  });
  secure.on('close', () => pipe.destroy());
  pipe.on('close', () => secure.destroy());
  const socket = new WebSocket('ws://replica', {
    createConnection: () => secure,
    maxPayload,
    perMessageDeflate: false,
    // There is no proxy to protect, and ws skips the work for a mask of zeros.
    generateMask: (mask) => mask.fill(0),
  });
  const deadline = setTimeout(() => pipe.destroy(), HANDSHAKE_MS);
  await once(socket, 'open').finally(() => clearTimeout(deadline));
  return socket;
}

/** The function that it returns takes a pipe that another replica dialled. */
export function socketServer(key: Buffer, opened: (socket: WebSocket) => void): (pipe: Pipe) => void {
  const server = createServer({ ...TLS, pskCallback: () => key, handshakeTimeout: HANDSHAKE_MS });
  new WebSocketServer({ server, clientTracking: false, maxPayload }).on('connection', opened);
  return (pipe) => void server.emit('connection', pipe);
}
