import type { IncomingMessage } from 'node:http';
import { DroverError, type Reason } from '@drover/schemas/errors';
import { ReasonField } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import { certificateFailure } from '@drover/schemas/outgoing/certificates';
import { proxyFor } from '@drover/schemas/outgoing/proxy-settings';
import { routeTo, type Sending, send } from '@drover/schemas/outgoing/request';
import { WebSocket } from 'ws';
import type { z } from 'zod';
import { machineTrust } from './authorities';

export const RELAY_TIMEOUT_MS = 15_000;
const MAX_REPLY_BYTES = 64 * 1024;

export interface RelayAddress {
  relayUrl: string;
  /** Certificate authorities as PEM, in place of those that the machine has stored. */
  ca?: string;
}

/** A relay's address as people type or paste it, without a trailing slash. */
export function normaliseRelayUrl(text: string): string {
  const url = URL.parse(text.trim());
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new DroverError(
      'INVALID_INPUT',
      'Give the relay as an http:// or https:// address with no password, such as https://drover.example.com.',
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function unreachable(relayUrl: string, cause: NodeJS.ErrnoException): DroverError {
  if (cause instanceof DroverError) return cause;
  const failed = (detail: string) =>
    new DroverError('RELAY_UNREACHABLE', `Cannot reach the relay at ${relayUrl}: ${detail}`, { cause });
  if (/wrong version number|packet length too long/.test(cause.message))
    return failed('it does not speak TLS on that port. Check the port, or use http://.');
  const detail = cause.name === 'AbortError' ? 'timed out' : cause.message || cause.code;
  const url = new URL(relayUrl);
  const mayNeedProxy = /ENOTFOUND|EAI_AGAIN|UNREACH|TIMEDOUT|timed out/.test(`${detail}`) && !proxyFor(url);
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  return failed(mayNeedProxy ? `${detail}. If this network needs a proxy, set ${variable}.` : `${detail}`);
}

/** The JSON body of a relay's HTTP reply, or nothing if it is not one. */
export async function readReply(
  body: AsyncIterable<Uint8Array>,
  maxBytes = MAX_REPLY_BYTES,
): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of body) {
      length += chunk.length;
      if (length > maxBytes) return undefined;
      chunks.push(chunk);
    }
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

export function refusal(relayUrl: string, status: number | undefined, reply: unknown): Reason {
  const advice = [502, 503, 504].includes(status ?? 0)
    ? 'as a proxy does while the relay behind it is down.'
    : 'and not as a Drover relay does. Check the address, with its scheme and any path.';
  return (
    ReasonField.safeParse(reply).data ?? {
      code: 'RELAY_UNREACHABLE',
      message: `${relayUrl} answered with HTTP ${status}, ${advice}`,
    }
  );
}

/** A request from this machine to any host, through its proxy and with its certificate authorities. */
export async function sendFromMachine(
  url: string,
  { ca, ...sending }: Omit<Sending, 'trust'> & Pick<RelayAddress, 'ca'>,
): Promise<IncomingMessage> {
  return send(new URL(url), { ...sending, trust: await machineTrust(ca) });
}

/** Resolves to the relay's answer if that is a success, with its body unread. Rejects with the relay's reason. */
export async function askRelay(
  { relayUrl, ca }: RelayAddress,
  path: string,
  {
    timeoutMs = RELAY_TIMEOUT_MS,
    ...sending
  }: Omit<Sending, 'trust' | 'signal'> & { timeoutMs?: number } = {},
): Promise<IncomingMessage> {
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await sendFromMachine(relayUrl + path, { ...sending, ca, signal }).catch((error) => {
    throw unreachable(relayUrl, error);
  });
  if (response.statusCode === 200) return response;
  throw DroverError.from(refusal(relayUrl, response.statusCode, await readReply(response)));
}

export async function postToRelay<T>(
  relay: RelayAddress,
  { path, body, reply }: { path: string; body: object; reply: z.ZodType<T> },
): Promise<T> {
  const response = await askRelay(relay, path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const parsed = reply.safeParse(await readReply(response));
  if (!parsed.success) throw DroverError.from(refusal(relay.relayUrl, response.statusCode, undefined));
  return parsed.data;
}

/** Opens a socket to the relay, paused: resume it once its listeners are on. Rejects with the relay's reason. */
export async function dialRelay(
  { relayUrl, ca }: RelayAddress,
  path: string,
  headers: Record<string, string>,
): Promise<WebSocket> {
  const url = new URL(relayUrl + path);
  const trust = await machineTrust(ca);
  // The handshake's own timeout does not cover the wait for a proxy.
  const tunnel = new AbortController();
  const socket = new WebSocket(url, {
    ...(await routeTo(url, { trust, signal: tunnel.signal })),
    headers,
    handshakeTimeout: RELAY_TIMEOUT_MS,
    maxPayload: LIMITS.socketMessageBytes,
    perMessageDeflate: false,
  });
  const deadline = setTimeout(() => tunnel.abort(), RELAY_TIMEOUT_MS);
  return new Promise<WebSocket>((resolve, reject) => {
    socket.on('open', () => {
      socket.pause();
      resolve(socket);
    });
    socket.on('error', (error) =>
      reject(certificateFailure(error, url.host, trust) ?? unreachable(relayUrl, error)),
    );
    socket.on('unexpected-response', async (_request, response: IncomingMessage) => {
      reject(DroverError.from(refusal(relayUrl, response.statusCode, await readReply(response))));
      socket.terminate();
    });
  }).finally(() => clearTimeout(deadline));
}
