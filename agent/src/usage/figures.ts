import { TOKEN_METRICS, type TokenMetric, UsageFigures } from '@drover/schemas/usage';

const MAX_TOKENS = 1e14;
const MAX_COST = 1e9;

/** Sums of prices would otherwise gather digits that nobody reported. */
const tidy = (amount: number) => Math.min(MAX_COST, Number(amount.toFixed(10)));

type Combine = (a: number, b: number) => number;

/** A figure that only one has is kept, and one that neither has stays absent. Of two currencies, `a`'s is kept. */
function combined(a: UsageFigures, b: UsageFigures, combine: Combine): UsageFigures {
  const figures: UsageFigures = {};
  for (const metric of TOKEN_METRICS) {
    if (a[metric] !== undefined || b[metric] !== undefined)
      figures[metric] = Math.min(MAX_TOKENS, combine(a[metric] ?? 0, b[metric] ?? 0));
  }
  const currency = (a.cost ?? b.cost)?.currency;
  const amountOf = ({ cost }: UsageFigures) => (cost && cost.currency === currency ? cost.amount : 0);
  if (currency) figures.cost = { amount: tidy(combine(amountOf(a), amountOf(b))), currency };
  return figures;
}

export const sum = (a: UsageFigures, b: UsageFigures) => combined(a, b, (x, y) => x + y);

export const highest = (a: UsageFigures, b: UsageFigures) => combined(a, b, Math.max);

/** What a running total has gained, in the figures that it has now. */
export function gain(now: UsageFigures, before: UsageFigures): UsageFigures {
  const gained = combined(now, before, (x, y) => Math.max(0, x - y));
  return Object.fromEntries(
    Object.entries(gained).filter(([name]) => now[name as keyof UsageFigures] !== undefined),
  );
}

export const isNothing = (figures: UsageFigures) =>
  !figures.cost?.amount && TOKEN_METRICS.every((metric) => !figures[metric]);

export type Reported = Partial<Record<TokenMetric | 'cost' | 'currency', unknown>>;

/**
 * Those of an agent's values that are figures. Agents write zeros where they do not know: for a request that was
 * cut off, and as the cost of a model that has no price. So no tokens at all, or no cost, is taken as not reported.
 */
export function figuresIn(reported: Reported): UsageFigures | undefined {
  const tokens: UsageFigures = {};
  for (const metric of TOKEN_METRICS) {
    const { data } = UsageFigures.shape[metric].safeParse(reported[metric]);
    if (data !== undefined) tokens[metric] = data;
  }
  const currency = typeof reported.currency === 'string' && reported.currency.trim().toUpperCase();
  const { data: cost } = UsageFigures.shape.cost.safeParse({ amount: reported.cost, currency });
  const figures = { ...(isNothing(tokens) ? {} : tokens), ...(cost?.amount ? { cost } : {}) };
  return isNothing(figures) ? undefined : figures;
}
