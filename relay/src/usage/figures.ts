import { TOKEN_METRICS, type UsageFigures } from '@drover/schemas/usage';
import type { UsageMetric } from '@drover/schemas/usage-report';

export type StoredFigures = Record<UsageMetric, number | null> & { currency: string | null };

export function figuresOf({ cost, currency, ...tokens }: StoredFigures): UsageFigures {
  const figures: UsageFigures = {};
  for (const metric of TOKEN_METRICS) if (tokens[metric] !== null) figures[metric] = tokens[metric];
  if (cost !== null && currency !== null) figures.cost = { amount: cost, currency };
  return figures;
}
