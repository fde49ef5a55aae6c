import { type OutgoingHttpHeaders, request as plainRequest, STATUS_CODES } from 'node:http';
import { request as secureRequest } from 'node:https';
import { unescape as decodeLeniently } from 'node:querystring';
import { knownReason, type Reason } from '@drover/schemas/errors';
import { certificateFailure, NODE_TRUST } from '@drover/schemas/outgoing/certificates';
import { routeTo } from '@drover/schemas/outgoing/request';
import { lookUpPublic, pinPublicAddress, refusePrivateAddress } from './destinations';

const TIMEOUT_MS = 10_000;
const PROXY_PROBLEM = 'It did not get through the relay’s proxy. The relay’s log has the details.';

export interface Outgoing {
  headers: OutgoingHttpHeaders;
  body: string | Buffer;
}

export interface Outcome {
  status?: number;
  problem?: Reason;
  /** For the log only. */
  detail?: string;
  /** Set when it was certainly not taken, and may be later: the least time to wait. */
  retryAfterMs?: number;
  isWithheld?: boolean;
}

interface PostOptions {
  allowPrivate: boolean;
  signal: AbortSignal;
  /** Asked at the last moment, once the connection is made. */
  maySend?: () => Promise<boolean>;
}

const failed = (message: string): Reason => ({ code: 'DELIVERY_FAILED', message });

/** The answer's body is never read, so nothing that a destination says reaches a person. */
function outcomeOf(status: number, retryAfter: string | undefined): Outcome {
  if (status >= 200 && status < 300) return { status };
  const answer = `It answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status >= 300 && status < 400) {
    return { status, problem: failed(`${answer}. Redirects are not followed: use the final address.`) };
  }
  const mayPass = status === 408 || status === 429 || status >= 500;
  const retryAfterMs = mayPass ? (Number(retryAfter) || 0) * 1000 : undefined;
  return { status, problem: failed(`${answer}.`), retryAfterMs };
}

/** One attempt. It follows no redirect, and never rejects. */
export async function post(
  address: string,
  { headers, body }: Outgoing,
  { allowPrivate, signal, maySend = async () => true }: PostOptions,
): Promise<Outcome> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  let isSent = false;
  try {
    const url = new URL(address);
    if (!allowPrivate) refusePrivateAddress(url);
    // Node would throw on a password with a bare % in it.
    const auth =
      url.username || url.password ? decodeLeniently(`${url.username}:${url.password}`) : undefined;
    Object.assign(url, { username: '', password: '' });
    const either = AbortSignal.any([signal, timeout]);
    // A connection of its own, since a pooled one would skip the look-up.
    const { agent } = await routeTo(url, { signal: either });
    const pinned = agent && !allowPrivate ? await pinPublicAddress(url) : {};
    return await new Promise((resolve, reject) => {
      const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
        method: 'POST',
        auth,
        headers: { 'user-agent': 'Drover', host: url.host, ...headers },
        agent,
        ...pinned,
        lookup: allowPrivate ? undefined : lookUpPublic,
        signal: either,
      });
      const connected = async () => {
        isSent = await maySend().catch(() => false);
        if (isSent) return void request.end(body);
        resolve({ isWithheld: true });
        request.destroy();
      };
      request.on('socket', (socket) => {
        if (url.protocol === 'https:') socket.once('secureConnect', connected);
        else if (agent) void connected();
        else socket.once('connect', connected);
      });
      request.on('response', (response) => {
        resolve(outcomeOf(response.statusCode ?? 0, response.headers['retry-after']));
        response.destroy();
      });
      request.on('error', reject).on('close', reject);
    });
  } catch (error) {
    const refused = knownReason(error);
    if (refused?.code === 'DESTINATION_REFUSED') return { problem: refused };
    // Where the proxy is, and what it said, is for the operator.
    if (refused) return { problem: failed(PROXY_PROBLEM), detail: refused.message, retryAfterMs: 0 };
    const distrusted = certificateFailure(error, 'the destination', NODE_TRUST);
    if (distrusted) return { problem: failed(distrusted.message), retryAfterMs: 0 };
    const cause = timeout.aborted ? 'timed out' : ((error as NodeJS.ErrnoException)?.code ?? 'closed');
    // It may have acted on what it was sent, so another attempt could make a second notification.
    if (isSent) return { problem: failed(`It gave no answer (${cause}).`) };
    return { problem: failed(`It could not be reached (${cause}).`), retryAfterMs: 0 };
  }
}
