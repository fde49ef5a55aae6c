import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape as decodeLeniently } from 'node:querystring';
import { promisify } from 'node:util';
import { DroverError } from '@drover/schemas/errors';
import compression from 'compression';
import type { Handler } from '../http/json';
import { pathOf } from '../http/server';
import { BuiltFiles } from './built-files';

type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

const FOR_GOOD = 'public, max-age=31536000, immutable';

/** Serves a Next.js static export, in which /sessions is sessions.html. */
export function dashboard(dir: string, basePath: string): Handler {
  const compress = promisify(compression() as Middleware);
  const files = new BuiltFiles(dir, basePath);

  return async (request, response) => {
    const path = decodeLeniently(pathOf(request));
    const found = (await files.get(path)) ?? (await files.get(`${path.replace(/\/$/, '') || 'index'}.html`));
    const file = found ?? (await files.get('404.html'));
    if (!file) {
      throw new DroverError('NOT_FOUND', 'This relay was built without the dashboard. Run "npm run build".');
    }
    await compress(request, response);
    const isHashed = found && path.startsWith('/_next/static/');
    const headers = { ...file.headers, 'cache-control': isHashed ? FOR_GOOD : 'no-cache' };
    if (found && request.headers['if-none-match']?.includes(headers.etag))
      response.writeHead(304, headers).end();
    else
      response
        .writeHead(found ? 200 : 404, { ...headers, 'content-length': file.body.length })
        .end(file.body);
  };
}
