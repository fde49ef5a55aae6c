import { TOKEN_METRICS, type UsageFigures } from '@drover/schemas/usage';
import { z } from 'zod';
import { evaluate } from '../chat/history/expression';
import type { UsageEvent } from './journal';

/** A manifest's `acp.usage`, whose keys schemas/v1/provider.schema.json describes. The defaults are the protocol's. */
export const AcpCounting = z.object({
  tokens: z.enum(['turn', 'last-request', 'chunks', 'process', 'conversation', 'none']).default('turn'),
  cost: z.enum(['process', 'conversation', 'none']).default('conversation'),
  resetBy: z.array(z.string()).default([]),
  model: z.string().optional(),
  note: z.string().optional(),
});
export type AcpCounting = z.infer<typeof AcpCounting>;

const LAST_REQUEST_NOTE =
  'The agent reports only the last request of each turn, so a turn with tool calls used more.';

export const noteOn = ({ tokens, note }: AcpCounting) =>
  note ?? (tokens === 'last-request' ? LAST_REQUEST_NOTE : undefined);

const hasFallen = (now: UsageFigures, before: UsageFigures) =>
  TOKEN_METRICS.some((metric) => (now[metric] ?? Infinity) < (before[metric] ?? 0)) ||
  (now.cost?.amount ?? Infinity) < (before.cost?.amount ?? 0);

interface Series {
  name: string;
  latest: UsageFigures;
}

/** One of an agent's running totals. Its reports come in order, so one that falls has begun again. */
class Counter {
  #run: string | undefined;
  /** What a loaded conversation may go on from: the total that it began with, or else the last. */
  #first: Series | undefined;
  #current: Series | undefined;

  constructor(private readonly outlastsProcess: boolean) {}

  seriesOf({ id, figures, acp }: UsageEvent): string {
    const loadable = this.outlastsProcess ? [this.#first, this.#current] : [];
    const candidates = acp?.run === this.#run ? [this.#current] : loadable;
    const series = candidates.find((each) => each && !hasFallen(figures, each.latest)) ?? {
      name: id,
      latest: figures,
    };
    series.latest = figures;
    this.#first ??= series;
    this.#current = series;
    this.#run = acp?.run;
    return series.name;
  }

  reset(run: string): void {
    this.#run = run;
    this.#current = undefined;
  }
}

function modelOf({ model, acp }: UsageEvent, counting: AcpCounting): string | undefined {
  const named = evaluate(counting.model, { $: acp?.meta, key: model });
  return typeof named === 'string' && named ? named : model;
}

/** What an ACP agent said, as it is to be counted. Other events pass as they are. */
export function* counted(
  events: Iterable<UsageEvent>,
  counting = AcpCounting.parse({}),
): Generator<UsageEvent> {
  const { tokens, cost, resetBy } = counting;
  const counterFor = (scope: string) =>
    scope === 'process' || scope === 'conversation' ? new Counter(scope === 'conversation') : undefined;
  const counters = { result: counterFor(tokens), cost: counterFor(cost), chunk: undefined };
  const counts = {
    result: tokens !== 'chunks' && tokens !== 'none',
    chunk: tokens === 'chunks',
    cost: cost !== 'none',
  };
  for (const event of events) {
    const { acp } = event;
    if (!acp) yield event;
    else if (acp.origin === 'command') {
      if (resetBy.includes(acp.command ?? ''))
        for (const each of Object.values(counters)) each?.reset(acp.run);
    } else if (counts[acp.origin])
      yield { ...event, model: modelOf(event, counting), series: counters[acp.origin]?.seriesOf(event) };
  }
}
