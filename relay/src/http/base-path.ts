import type { IncomingMessage } from 'node:http';

/** The path of the relay's public address, such as `/agents`, or an empty one. */
export const basePathOf = (publicUrl: string | undefined) =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';

/** After this, no route knows of the sub-path. A proxy may have taken it off already, and a probe never had it. */
export function stripBasePath(request: IncomingMessage, basePath: string): void {
  if (request.url?.startsWith(`${basePath}/`)) request.url = request.url.slice(basePath.length);
}
