import { createHash } from 'node:crypto';
import { contentPolicy } from '../http/safety-headers';

/** Enough for the pages that Next writes, which are the only ones that it reads. */
const SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gis;

/**
 * The policy that lets one built page run its own inline scripts, and no others.
 * One policy for all pages would outgrow the 4 KiB of headers that nginx takes by default.
 */
export function policyFor(html: string): string {
  const scripts = [...html.matchAll(SCRIPT)].flatMap(([, script]) => script || []);
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return contentPolicy([...new Set(hashes)]);
}
