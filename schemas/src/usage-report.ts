/** What the relay's `usage.*` procedures take and give. docs/usage.md is the manual. */
import { z } from 'zod';
import type { Caller } from './fields';
import { LIMITS } from './limits';
import { type SessionUsage, TOKEN_METRICS, type TokenMetric, type UsageFigures } from './usage';

export const USAGE_METRICS = [...TOKEN_METRICS, 'cost'] as const;
export type UsageMetric = (typeof USAGE_METRICS)[number];

export const USAGE_GROUPINGS = ['person', 'machine', 'provider', 'model'] as const;
export type UsageGrouping = (typeof USAGE_GROUPINGS)[number];

export const USAGE_LIMITS = {
  days: 731,
  groups: 100,
  /** The groups that a point shows apart from the rest. */
  series: 6,
  sessions: 500,
  choices: 200,
  currencies: 20,
} as const;

const Day = z.string().trim().pipe(z.iso.date('Use a date, as in 2026-03-31'));

const TimeZone = z
  .string()
  .trim()
  .max(64)
  .transform((timeZone, context) => {
    try {
      return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    } catch {
      context.addIssue('Use the name of a time zone, as in Europe/Berlin');
      return z.NEVER;
    }
  });

export const UsageFilter = z.object({
  /** The first day. Without it the range is the last `days` up to `to`. */
  from: Day.optional(),
  /** The last day, by default today. */
  to: Day.optional(),
  days: z.number().int().min(1).max(USAGE_LIMITS.days).default(30),
  timeZone: TimeZone.default('UTC'),
  /** A user's id, `local` or `unknown`. */
  person: z.string().max(128).optional(),
  machineId: z.string().max(64).optional(),
  /** A provider's type. */
  provider: z.string().max(128).optional(),
  /** Null is what no model was reported for. */
  model: z.string().max(LIMITS.titleLength).nullish(),
});
export type UsageFilter = z.infer<typeof UsageFilter>;

export const UsageQuery = UsageFilter.extend({
  groupBy: z.enum(USAGE_GROUPINGS).default('provider'),
  /** Orders the groups and sessions, and fills the points' `parts`. */
  metric: z.enum(USAGE_METRICS).default('outputTokens'),
  /** Which cost the metric is. By default, the one that most sessions report. */
  currency: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, 'Use a code, as in USD')
    .optional(),
  sessionLimit: z.number().int().min(0).max(USAGE_LIMITS.sessions).default(20),
});
export type UsageQuery = z.infer<typeof UsageQuery>;

export const UsageRowsInput = UsageFilter.extend({
  cursor: z.number().int().min(0).max(Number.MAX_SAFE_INTEGER).nullish(),
});
export type UsageRowsInput = z.infer<typeof UsageRowsInput>;

/** A sum, and how many sessions it covers. It is null if none reported the metric. */
export interface Covered {
  value: number | null;
  sessions: number;
}

export interface UsageTotals extends Record<TokenMetric, Covered> {
  /** What each metric's `sessions` is out of. */
  sessions: number;
  cost: { sessions: number; amounts: { currency: string; amount: number; sessions: number }[] };
}

/** The id is null for a model that was not reported. */
export interface UsageChoice {
  id: string | null;
  name: string;
}

export interface UsageGroup extends UsageChoice {
  totals: UsageTotals;
}

export interface UsagePoint {
  at: number;
  totals: UsageTotals;
  /** The metric for each of the first `USAGE_LIMITS.series` groups. */
  parts: (number | null)[];
  /** The metric for all the other groups. */
  rest: number | null;
}

export interface UsedSession {
  sessionId: string;
  title: string;
  machine: { id: string; name: string };
  provider: SessionUsage['provider'];
  owner: Caller;
  createdAt: number;
  note?: string;
}

export interface UsageReport extends Pick<UsageQuery, 'timeZone' | 'groupBy' | 'metric'> {
  from: string;
  to: string;
  /** How long each point lasts. */
  interval: 'hour' | 'day' | 'week';
  /** Null if there is no cost. */
  currency: string | null;
  totals: UsageTotals;
  points: UsagePoint[];
  groups: UsageGroup[];
  groupCount: number;
  sessions: (UsedSession & { totals: UsageTotals })[];
  /** What there is to filter by, in this range and on these machines. */
  choices: Record<'person' | 'provider' | 'model', UsageChoice[]>;
  /** The ids of the machines whose daemon is too old to count usage. */
  uncounted: string[];
}

/** What one session used of one model on one day. A session with no figures has a single row. */
export interface UsageRow extends UsedSession, UsageFigures {
  day: string;
  model?: string;
}

export interface UsageRowsPage {
  rows: UsageRow[];
  /** The `cursor` for more, or null at the end. A page can be empty before then. */
  next: number | null;
}
