import type { IncomingMessage } from 'node:http';
import { DroverError, type Reason } from '@drover/schemas/errors';
import { ReasonField } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import { WebSocket } from 'ws';
import type { z } from 'zod';

export const RELAY_TIMEOUT_MS = 15_000;
const MAX_REPLY_BYTES = 64 * 1024;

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

export function unreachable(relayUrl: string, error: unknown): DroverError {
  const cause = (error as Error).cause ?? error;
  const detail = (cause as Error).message || (cause as NodeJS.ErrnoException).code;
  return new DroverError('RELAY_UNREACHABLE', `Cannot reach the relay at ${relayUrl}: ${detail}`, { cause });
}

/** The JSON body of a relay's HTTP reply, or nothing if it is not one. */
export async function readReply(
  body: AsyncIterable<Uint8Array> | null,
  maxBytes = MAX_REPLY_BYTES,
): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of body ?? []) {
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
  return (
    ReasonField.safeParse(reply).data ?? {
      code: 'RELAY_UNREACHABLE',
      message: `${relayUrl} answered with HTTP ${status}, and not as a Drover relay does. Check the address.`,
    }
  );
}

/** Rejects with the relay's reason. */
export async function postToRelay<T>(
  relayUrl: string,
  { path, body, reply }: { path: string; body: object; reply: z.ZodType<T> },
): Promise<T> {
  const response = await fetch(relayUrl + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(RELAY_TIMEOUT_MS),
  }).catch((error) => {
    throw unreachable(relayUrl, error);
  });
  const answer = await readReply(response.body);
  const parsed = reply.safeParse(answer);
  if (!response.ok || !parsed.success) throw DroverError.from(refusal(relayUrl, response.status, answer));
  return parsed.data;
}

/** Opens a socket to the relay, paused: resume it once its listeners are on. Rejects with the relay's reason. */
export function dialRelay(
  relayUrl: string,
  path: string,
  headers: Record<string, string>,
): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(relayUrl.replace(/^http/, 'ws') + path, {
      headers,
      handshakeTimeout: RELAY_TIMEOUT_MS,
      maxPayload: LIMITS.socketMessageBytes,
      perMessageDeflate: false,
    });
    socket.on('open', () => {
      socket.pause();
      resolve(socket);
    });
    socket.on('error', (error) => reject(unreachable(relayUrl, error)));
    socket.on('unexpected-response', async (_request, response: IncomingMessage) => {
      reject(DroverError.from(refusal(relayUrl, response.statusCode, await readReply(response))));
      socket.terminate();
    });
  });
}
