import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DroverError } from '@drover/schemas/errors';
import compression from 'compression';
import sirv from 'sirv';
import type { Handler } from '../http/json';
import { pathOf } from '../http/server';
import { policyFor } from './page-policy';

type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

/** The page at an address, if there is one. Only plain names count, so none leads out of the folder. */
async function pageAt(dir: string, path: string): Promise<string | undefined> {
  const name = path === '/' ? 'index' : /^((?:\/[\w-]+)+)(?:\.html|\/)?$/.exec(path)?.[1];
  return name && readFile(join(dir, `${name}.html`), 'utf8').catch(() => undefined);
}

/** Serves a Next.js static export, in which /sessions is sessions.html. */
export function dashboard(dir: string): Handler {
  const compress = promisify(compression() as Middleware);
  const serve = sirv(dir, {
    // Looks each file up when it is asked for, so that a rebuild under a running relay is safe.
    dev: true,
    etag: true,
    setHeaders: (response, path) => {
      if (!path.startsWith('/_next/static/')) return;
      response.setHeader('cache-control', 'public, max-age=31536000, immutable');
    },
  });
  const notFoundPage = join(dir, '404.html');

  return async (request, response) => {
    // No page needs ranges, and sirv throws on a backward one.
    delete request.headers.range;
    await compress(request, response);
    const asked = await pageAt(dir, pathOf(request));
    if (asked) response.setHeader('content-security-policy', policyFor(asked));
    let found = true;
    serve(request, response, () => {
      found = false;
    });
    if (found) return;
    if (!existsSync(notFoundPage)) {
      throw new DroverError('NOT_FOUND', 'This relay was built without the dashboard. Run "npm run build".');
    }
    const page = await readFile(notFoundPage, 'utf8');
    response.setHeader('content-security-policy', policyFor(page));
    response.writeHead(404, { 'content-type': 'text/html;charset=utf-8', 'cache-control': 'no-cache' });
    response.end(page);
  };
}
