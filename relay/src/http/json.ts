import type { IncomingMessage, ServerResponse } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import { describeInvalid } from '@drover/schemas/wire/error-shape';
import readBody from 'raw-body';
import type { z } from 'zod';

const MAX_BODY_BYTES = 16 * 1024;

export type Handler = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

/** Handlers by method and path, such as `GET /healthz`. */
export type Routes = Record<string, Handler>;

export async function readJson<T>(request: IncomingMessage, schema: z.ZodType<T>): Promise<T> {
  let body: unknown;
  try {
    const bytes = await readBody(request, {
      limit: MAX_BODY_BYTES,
      length: request.headers['content-length'],
    });
    body = JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new DroverError('INVALID_INPUT', `The body must be JSON, of at most ${MAX_BODY_BYTES} bytes.`, {
      cause,
    });
  }
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw DroverError.from(describeInvalid(parsed.error));
  return parsed.data;
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(value));
}
