import { isDeepStrictEqual } from 'node:util';
import { TOKEN_METRICS, type UsageFigures } from '@drover/schemas/usage';
import type { UsageReport } from '../protocol';
import { type Bench, demand } from './bench';
import { demandTurn } from './turn-checks';

const CLAIMS = {
  input_tokens: 'inputTokens',
  output_tokens: 'outputTokens',
  cached_input_tokens: 'cachedInputTokens',
} as const;

/** What the reports add up to: each id once, and of a series only its latest. */
function totalOf(reports: UsageReport[]): UsageFigures {
  const counted = new Map(
    reports.map((each) => [each.series ? `series ${each.series}` : `id ${each.id}`, each]),
  );
  const total: UsageFigures = {};
  for (const { cost, ...figures } of counted.values()) {
    for (const metric of TOKEN_METRICS)
      if (figures[metric] !== undefined) total[metric] = (total[metric] ?? 0) + figures[metric];
    if (cost) total.cost = { ...cost, amount: (total.cost?.amount ?? 0) + cost.amount };
  }
  return total;
}

export async function checkUsage(bench: Bench): Promise<string> {
  const { capabilities, conformance } = bench.options;
  const runtime = await bench.open();
  const read = () => runtime.process.call('usage');
  await demandTurn(bench, runtime, 'first');
  const first = await read();
  const total = totalOf(first);
  const claims = Object.entries(CLAIMS) as [keyof typeof CLAIMS, (typeof CLAIMS)[keyof typeof CLAIMS]][];
  if (capabilities.usage === 'unsupported')
    demand(first.length === 0, 'It reports usage that it does not claim.');
  if (capabilities.usage === 'supported')
    demand(first.length > 0, 'It claims usage, but reported none for a turn.');
  for (const [claim, metric] of claims) {
    const isGiven = total[metric] !== undefined;
    if (capabilities[claim] === 'supported')
      demand(isGiven, `It claims ${claim}, but reported no ${metric}.`);
    if (capabilities[claim] === 'unsupported')
      demand(
        !isGiven,
        `It reports ${metric} without claiming ${claim}. Leave out a figure that is not known.`,
      );
  }
  if (conformance.usage) {
    const [got, wanted] = [total, conformance.usage].map((figures) => JSON.stringify(figures));
    demand(
      isDeepStrictEqual(total, conformance.usage),
      `The turn used ${got}, and conformance.usage is ${wanted}.`,
    );
  }
  if (first.length === 0) return 'It reports none, and does not claim to.';

  const again = totalOf([...first, ...(await read())]);
  demand(isDeepStrictEqual(again, total), 'Reading usage() twice changes the total. Keep each id stable.');
  await demandTurn(bench, runtime, 'second');
  const both = totalOf([...first, ...(await read())]);
  const amountOf = (figures: UsageFigures) =>
    TOKEN_METRICS.reduce((sum, metric) => sum + (figures[metric] ?? 0), figures.cost?.amount ?? 0);
  demand(
    amountOf(both) > amountOf(total),
    'A second turn added nothing. Give each request an id of its own.',
  );
  return conformance.usage
    ? 'It equals conformance.usage, and counts once.'
    : 'It counts once. Give conformance.usage to check the figures too.';
}
