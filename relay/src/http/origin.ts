import type { IncomingMessage } from 'node:http';
import { DroverError } from '@drover/schemas/errors';

/** Refuses what another site's page sends. Programs send no Origin, and have no cookie to be tricked out of. */
export function checkOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): void {
  if (headers.origin === undefined) return;
  const origin = URL.parse(headers.origin);
  // The scheme is the page's own, since a proxy may have taken TLS off.
  const own = URL.parse(publicUrl ?? `${origin?.protocol}//${headers.host}`)?.origin;
  if (origin && /^https?:$/.test(origin.protocol) && origin.origin === own) return;
  throw new DroverError(
    'ORIGIN_REFUSED',
    publicUrl
      ? `This relay only accepts pages from ${publicUrl}. Open it there, or change its --public-url.`
      : 'This page is not from the relay. If the relay is behind a proxy, set --public-url to its address.',
  );
}

/** The relay's address for whoever sent this request, which has passed `checkOrigin`. */
export function relayUrlFor({ headers }: IncomingMessage, publicUrl: string | undefined): string {
  if (publicUrl) return publicUrl;
  const url = URL.parse(headers.origin ?? `http://${headers.host ?? ''}`);
  if (!url) throw new DroverError('INVALID_INPUT', 'The Host header is not a host name.');
  return url.origin;
}
