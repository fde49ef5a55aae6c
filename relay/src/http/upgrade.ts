import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws';

export interface Upgrade {
  request: IncomingMessage;
  socket: Duplex;
  head: Buffer;
}

/** Throwing refuses the upgrade with the error's reason. */
export type UpgradeHandler = (upgrade: Upgrade) => Promise<void>;

export function bearerToken(request: IncomingMessage): string | undefined {
  return /^Bearer +(\S{1,256})$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** The function that it returns calls `opened` at once, or never if the client has gone or is no WebSocket. */
export function socketAcceptor(maxPayload: number, options?: ServerOptions) {
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload, ...options });
  return ({ request, socket, head }: Upgrade, opened: (socket: WebSocket) => void) =>
    server.handleUpgrade(request, socket, head, opened);
}
