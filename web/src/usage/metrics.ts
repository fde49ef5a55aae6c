import type { UsageMetric, UsageReport, UsageTotals } from '@drover/schemas/usage-report';

export const DASH = '–';

/** No metric is ever worked out from others: what each includes differs between agents. */
export const METRICS: Record<UsageMetric, { short: string; label: string }> = {
  inputTokens: { short: 'Input', label: 'Input tokens' },
  outputTokens: { short: 'Output', label: 'Output tokens' },
  cachedInputTokens: { short: 'Cached input', label: 'Cached input tokens' },
  cacheWriteTokens: { short: 'Cache write', label: 'Cache write tokens' },
  reasoningTokens: { short: 'Reasoning', label: 'Reasoning tokens' },
  totalTokens: { short: 'Reported total', label: 'Reported total tokens' },
  cost: { short: 'Cost', label: 'Cost' },
};

const COMPACT = { notation: 'compact', maximumSignificantDigits: 3 } as const;
const compact = new Intl.NumberFormat('en', COMPACT);
const exact = new Intl.NumberFormat('en');

export const exactCount = (count: number): string => exact.format(count);
export const shortCount = (count: number): string => compact.format(count);

/** A cost of less than a cent is shown as what it is, and not as nothing. */
export function formatCost(amount: number, currency: string): string {
  const digits = amount > 0 && amount < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString('en', { style: 'currency', currency, ...digits });
}

/** One text for each currency of a cost, and none for a metric that nothing reported. */
export function textsOf(totals: UsageTotals, metric: UsageMetric, count = exactCount): string[] {
  if (metric === 'cost')
    return totals.cost.amounts.map(({ amount, currency }) => formatCost(amount, currency));
  const { value } = totals[metric];
  return value === null ? [] : [count(value)];
}

export type Measure = Pick<UsageReport, 'metric' | 'currency'>;

/** What a report charts and orders by, and how many sessions that covers. */
export function measured(totals: UsageTotals, { metric, currency }: Measure) {
  if (metric !== 'cost') return totals[metric];
  const cost = totals.cost.amounts.find((each) => each.currency === currency);
  return { value: cost?.amount ?? null, sessions: cost?.sessions ?? 0 };
}

export function formatMeasure(
  value: number | null,
  { metric, currency }: Measure,
  count = exactCount,
): string {
  if (value === null) return DASH;
  return metric === 'cost' && currency ? formatCost(value, currency) : count(value);
}

export const coverage = (covered: number, all: number): string =>
  `${exactCount(covered)} of ${exactCount(all)} ${all === 1 ? 'session' : 'sessions'}`;
