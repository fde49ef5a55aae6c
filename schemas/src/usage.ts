import { z } from 'zod';
import { Caller, Id, Timestamp } from './fields';
import { LIMITS } from './limits';

const Tokens = z.number().int().min(0).max(1e14).optional();

/** As the agent reported them. One that it did not report is absent, which is not zero. */
export const UsageFigures = z.object({
  inputTokens: Tokens,
  outputTokens: Tokens,
  cachedInputTokens: Tokens,
  cacheWriteTokens: Tokens,
  reasoningTokens: Tokens,
  totalTokens: Tokens,
  cost: z.object({ amount: z.number().min(0).max(1e9), currency: z.string().regex(/^[A-Z]{3}$/) }).optional(),
});
export type UsageFigures = z.infer<typeof UsageFigures>;

export const TOKEN_METRICS = UsageFigures.omit({ cost: true }).keyof().options;
export type TokenMetric = (typeof TOKEN_METRICS)[number];

/** Every time zone's days and hours begin on a multiple of this. */
export const SLICE_MS = 15 * 60_000;
export const MAX_SLICES = 10_000;

/** What one model used in the `SLICE_MS` that begin `at`. */
export const UsageSlice = UsageFigures.extend({
  at: Timestamp,
  model: z.string().max(LIMITS.titleLength).optional(),
});
export type UsageSlice = z.infer<typeof UsageSlice>;

/** All that a session has used. It replaces any earlier revision whole, so hearing it twice changes nothing. */
export const SessionUsage = z.object({
  sessionId: Id,
  /** Rises whenever anything else here changes. */
  revision: z.number().int().min(0).max(Number.MAX_SAFE_INTEGER),
  title: z.string().max(LIMITS.titleLength),
  provider: z.object({ type: z.string().max(128), name: z.string().max(LIMITS.titleLength) }),
  owner: Caller,
  createdAt: Timestamp,
  /** Absent while it runs. */
  endedAt: Timestamp.optional(),
  /** The sum of the slices. */
  totals: UsageFigures,
  /** Oldest first. */
  slices: z.array(UsageSlice).max(MAX_SLICES),
  /** Why there are no figures, or what they leave out. */
  note: z.string().max(LIMITS.reasonLength).optional(),
});
export type SessionUsage = z.infer<typeof SessionUsage>;
