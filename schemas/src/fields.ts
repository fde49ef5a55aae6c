import { z } from 'zod';
import type { ReasonCode } from './errors';
import { ID_PATTERN } from './ids';
import { LIMITS } from './limits';

export const Id = z.string().regex(ID_PATTERN, 'Use up to 64 lower-case letters, digits, "-" and "_"');

/** Milliseconds since 1970. */
export const Timestamp = z.number().int().min(0).max(4e12);

/** A single line that a person typed. */
export const label = (length: number) =>
  z
    .string()
    .trim()
    .min(1, 'Must not be empty')
    .max(length, `Use at most ${length} characters`)
    .regex(/^\P{Cc}*$/u, 'Must be one line, without control characters');

export const FolderPath = z
  .string()
  .max(LIMITS.pathLength)
  .regex(/^[^\0]*$/, 'Must not contain NUL');

/** Accepts codes that this version does not know, since the other side may be newer. */
export const ReasonField = z.object({
  code: z
    .string()
    .regex(/^[A-Z_]{1,64}$/)
    .transform((code) => code as ReasonCode),
  message: z.string().max(LIMITS.pathLength + LIMITS.reasonLength),
});

/** Who is acting. The relay vouches for a `user`; `local` is whoever can open the daemon's socket. */
export const Caller = z.object({
  kind: z.enum(['user', 'local']),
  id: z.string().max(128),
  name: z.string().max(256),
});
export type Caller = z.infer<typeof Caller>;

export const LOCAL_CALLER: Caller = { kind: 'local', id: 'local', name: 'local' };

export const TerminalSize = z.object({
  cols: z.number().int().min(LIMITS.minCols).max(LIMITS.maxCols),
  rows: z.number().int().min(LIMITS.minRows).max(LIMITS.maxRows),
});
export type TerminalSize = z.infer<typeof TerminalSize>;
