import { createHash, randomBytes } from 'node:crypto';

/** The prefix says what a stray token is, and keeps it from reading as a flag. */
export const TOKEN_PREFIXES = {
  setup: 'drs_',
  invitation: 'dri_',
  enrolment: 'dre_',
  machine: 'drm_',
  apiKey: 'drk_',
} as const;

export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');

export function newToken(kind: keyof typeof TOKEN_PREFIXES): { token: string; hash: string } {
  const token = TOKEN_PREFIXES[kind] + randomBytes(24).toString('hex');
  return { token, hash: hashToken(token) };
}
