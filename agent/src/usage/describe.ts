import { type SessionUsage, TOKEN_METRICS, type TokenMetric, type UsageFigures } from '@drover/schemas/usage';
import { table } from '../cli/output';
import { sum } from './figures';

const LABELS: Record<TokenMetric, string> = {
  inputTokens: 'INPUT',
  outputTokens: 'OUTPUT',
  cachedInputTokens: 'CACHED INPUT',
  cacheWriteTokens: 'CACHE WRITE',
  reasoningTokens: 'REASONING',
  totalTokens: 'TOTAL',
};
const MISSING = '-';
const MONEY: Intl.NumberFormatOptions = {
  maximumFractionDigits: 4,
  minimumFractionDigits: 2,
};

function cellsOf({ cost, ...tokens }: UsageFigures): string[] {
  const amount =
    cost && (cost.amount > 0 && cost.amount < 1e-4 ? '<0.0001' : cost.amount.toLocaleString('en', MONEY));
  return [
    ...TOKEN_METRICS.map((metric) => tokens[metric]?.toLocaleString('en') ?? MISSING),
    cost ? `${amount} ${cost.currency}` : MISSING,
  ];
}

export function describeUsage({ totals, slices, note }: SessionUsage): string {
  if (slices.length === 0) return `Usage is unavailable. ${note ?? ''}`.trim();
  const byModel = new Map<string, UsageFigures>();
  for (const { model = 'Not named', ...slice } of slices)
    byModel.set(model, sum(byModel.get(model) ?? {}, slice));
  const rows = [...byModel].map(([model, figures]) => [model, ...cellsOf(figures)]);
  if (rows.length > 1) rows.push(['All', ...cellsOf(totals)]);
  const remarks = [
    rows.flat().includes(MISSING) && 'A dash is a figure that the agent did not report.',
    note,
  ];
  const header = ['MODEL', ...TOKEN_METRICS.map((metric) => LABELS[metric]), 'COST'];
  return [table(header, rows), remarks.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
}
