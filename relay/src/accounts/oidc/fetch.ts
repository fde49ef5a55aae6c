import { send } from '@drover/schemas/outgoing/request';
import type { CustomFetch } from 'openid-client';
import readBody from 'raw-body';

const MAX_ANSWER_BYTES = 1024 * 1024;

/** Stands in for Node's `fetch`, which takes no proxy. */
export const fetchFromProvider: CustomFetch = async (url, { method, headers, body, signal }) => {
  const answer = await send(new URL(url), {
    method,
    headers,
    // The only body in a sign-in is the token request's form.
    body: body?.toString(),
    signal: signal ?? new AbortController().signal,
  });
  const bytes = await readBody(answer, { limit: MAX_ANSWER_BYTES }).finally(() => answer.destroy());
  return new Response(bytes.length > 0 ? new Uint8Array(bytes) : null, {
    status: answer.statusCode,
    headers: Object.entries(answer.headers).map(([name, value]): [string, string] => [name, String(value)]),
  });
};
