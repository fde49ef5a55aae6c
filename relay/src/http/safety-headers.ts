import type { Config } from '../config';
import { basePathOf } from './base-path';

/** Scripts come from the relay, or are inline ones that `inlineScripts` allows. */
export function contentPolicy(inlineScripts: string[] = []): string {
  return [
    "default-src 'none'",
    ["script-src 'self'", ...inlineScripts].join(' '),
    // xterm writes style elements for its theme and cell size as it runs, so they cannot be hashed.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** What `next dev` needs: it writes its pages as they are asked for, and evaluates its updates. */
const DEV_SCRIPTS = ["'unsafe-inline'", "'unsafe-eval'"];

/** What every reply starts with. A page then adds the hashes of its own scripts. */
export function safetyHeaders({ publicUrl, webDevUrl }: Config): Map<string, string> {
  const headers = new Map([
    ['content-security-policy', contentPolicy(webDevUrl ? DEV_SCRIPTS : [])],
    ['x-content-type-options', 'nosniff'],
    ['x-frame-options', 'DENY'],
    ['referrer-policy', 'same-origin'],
    ['cross-origin-opener-policy', 'same-origin'],
    ['cross-origin-resource-policy', 'same-origin'],
    ['permissions-policy', 'camera=(), microphone=(), geolocation=(), payment=(), usb=()'],
  ]);
  // It binds the whole host, which is not the relay's to do from under a sub-path.
  if (publicUrl?.startsWith('https:') && !basePathOf(publicUrl))
    headers.set('strict-transport-security', 'max-age=31536000');
  return headers;
}
