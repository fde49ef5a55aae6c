import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import { DroverError, knownReason } from '@drover/schemas/errors';
import { SOURCE_LIMITS } from '@drover/schemas/source';
import { JsonFileError, MAX_FILE_BYTES, readText } from '../config/json-file';
import { sendFromMachine } from '../link/dial';
import { treeOfIndex } from './acp-index';
import type { FetchOptions } from './fetch';
import type { Tree } from './tree';

const MAX_REDIRECTS = 5;

type IndexOptions = Omit<FetchOptions, 'gitDir'>;

const unreachable = (message: string, cause?: unknown) =>
  new DroverError('SOURCE_UNREACHABLE', message, { cause });

function readLocal(url: string): string {
  try {
    const text = readText(url.startsWith('file:') ? fileURLToPath(url) : url);
    if (text !== undefined) return text;
  } catch (error) {
    if (error instanceof JsonFileError) throw unreachable(`The index cannot be read. ${error.message}`);
    throw error;
  }
  throw unreachable('The machine has no such file. Check the URL.');
}

/** Only https may redirect, and only to https: plain http could otherwise leave the loopback address. */
async function request(url: string, signal: AbortSignal, redirects = 0): Promise<IncomingMessage> {
  const response = await sendFromMachine(url, { signal });
  const { statusCode: status = 0, headers } = response;
  if (status < 300) return response;
  response.destroy();
  if (status === 401 || status === 403)
    throw new DroverError('SOURCE_AUTH_FAILED', 'The index needs a sign-in. Drover reads only public ones.');
  const location = status < 400 && headers.location;
  if (!location) throw unreachable(`The host answered ${status}. Check the URL.`);
  const next = new URL(location, url).href;
  if (redirects < MAX_REDIRECTS && [url, next].every((each) => each.startsWith('https:')))
    return request(next, signal, redirects + 1);
  throw unreachable("The URL redirects to a place that is refused. Give the index's own URL.");
}

async function download(url: string, { limits, onProgress, ...options }: IndexOptions): Promise<string> {
  const fetchMs = limits?.fetchMs ?? SOURCE_LIMITS.fetchMs;
  const deadline = AbortSignal.timeout(fetchMs);
  try {
    const body = await request(url, AbortSignal.any([options.signal, deadline]));
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of body) {
      bytes += chunk.length;
      if (bytes > MAX_FILE_BYTES) throw new DroverError('LIMIT_EXCEEDED', 'The index is larger than 1 MiB.');
      chunks.push(chunk);
      onProgress?.(bytes);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  } catch (error) {
    options.signal.throwIfAborted();
    if (deadline.aborted) throw new DroverError('TIMEOUT', `The fetch took over ${fetchMs / 1000} seconds.`);
    if (knownReason(error)) throw error;
    const code = (error as NodeJS.ErrnoException).code ?? 'no answer';
    throw unreachable(
      `The connection to the host failed (${code}). Check that the machine can reach it.`,
      error,
    );
  }
}

export async function fetchIndex(url: string, options: IndexOptions): Promise<Tree> {
  return treeOfIndex(/^https?:/.test(url) ? await download(url, options) : readLocal(url));
}
