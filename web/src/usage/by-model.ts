import { TOKEN_METRICS, type UsageFigures, type UsageSlice } from '@drover/schemas/usage';
import type { UsageMetric } from '@drover/schemas/usage-report';
import { exactCount, formatCost } from './metrics';

/** In the order of their first use. Slices that name no model are under `undefined`. */
export function byModel(slices: UsageSlice[]): Map<string | undefined, UsageSlice[]> {
  const models = new Map<string | undefined, UsageSlice[]>();
  for (const slice of slices) {
    const model = slice.model || undefined;
    if (!models.get(model)?.push(slice)) models.set(model, [slice]);
  }
  return models;
}

/** Each metric's sum as text: one for each currency of the cost, and none for what was never reported. */
export function sumsOf(all: UsageFigures[]): Map<UsageMetric, string[]> {
  const sums = new Map<UsageMetric, string[]>();
  for (const metric of TOKEN_METRICS) {
    const counts = all.flatMap((figures) => figures[metric] ?? []);
    sums.set(metric, counts.length === 0 ? [] : [exactCount(counts.reduce((sum, count) => sum + count))]);
  }
  const costs = new Map<string, number>();
  for (const { cost } of all)
    if (cost) costs.set(cost.currency, (costs.get(cost.currency) ?? 0) + cost.amount);
  return sums.set(
    'cost',
    [...costs].map(([currency, amount]) => formatCost(amount, currency)),
  );
}
