import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Reason, ReasonCode } from '@drover/schemas/errors';
import { sendJson } from './json';

const STATUSES: Partial<Record<ReasonCode, number>> = {
  SIGN_IN_REQUIRED: 401,
  CREDENTIAL_INVALID: 401,
  MACHINE_REVOKED: 401,
  TOKEN_INVALID: 401,
  TOKEN_USED: 401,
  TOKEN_EXPIRED: 401,
  FORBIDDEN: 403,
  ENROLMENT_DENIED: 403,
  ORIGIN_REFUSED: 403,
  NOT_FOUND: 404,
  MACHINE_DUPLICATE: 409,
  LIMIT_EXCEEDED: 429,
  INTERNAL: 500,
  DISK_FULL: 507,
  DATABASE_UNAVAILABLE: 503,
};

const statusOf = (reason: Reason) => STATUSES[reason.code] ?? 400;

export function refuseRequest(response: ServerResponse, reason: Reason): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // An unread body would otherwise be taken for the next request.
  if (!response.req.complete) response.setHeader('connection', 'close');
  sendJson(response, reason, statusOf(reason));
}

export function refuseUpgrade(socket: Duplex, reason: Reason): void {
  const status = statusOf(reason);
  const body = JSON.stringify(reason);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
