import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import { MAX_SLICES, SLICE_MS, type UsageFigures, type UsageSlice } from '@drover/schemas/usage';
import { gain, highest, isNothing, sum } from './figures';
import type { UsageEvent } from './journal';

export interface Tally {
  totals: UsageFigures;
  slices: UsageSlice[];
  note?: string;
}

/** What each event adds. A checkpoint adds what it has above the highest of its series, so an old one adds nothing. */
function* amountsOf(events: Iterable<UsageEvent>): Generator<UsageEvent> {
  const peaks = new Map<string, UsageFigures>();
  for (const event of events) {
    const { series, figures, isBaseline } = event;
    const peak = series === undefined ? undefined : peaks.get(series);
    if (series !== undefined) peaks.set(series, highest(peak ?? {}, figures));
    const added = peak ? gain(figures, peak) : figures;
    if (!isBaseline && Object.keys(added).length > 0 && !(peak && isNothing(added)))
      yield { ...event, figures: added };
  }
}

/** Past the limit, the oldest become one slice that names no model. */
function withinLimit(slices: UsageSlice[]): UsageSlice[] {
  if (slices.length <= MAX_SLICES) return slices;
  const firstKept = slices.findIndex(({ at }) => at > (slices.at(-MAX_SLICES)?.at ?? 0));
  const oldest = slices.splice(0, firstKept < 0 ? slices.length : firstKept);
  return [{ at: oldest[0]?.at ?? 0, ...oldest.reduce(sum, {}) }, ...slices];
}

/** Adds up events, of which no two have the same id, in the order in which they were reported. */
export function tally(events: Iterable<UsageEvent>): Tally {
  const byKey = new Map<string, UsageSlice>();
  const currencies = new Set<string>();
  for (const event of amountsOf(events)) {
    const { cost, ...tokens } = event.figures;
    if (cost) currencies.add(cost.currency);
    const [currency] = currencies;
    const at = event.at - (event.at % SLICE_MS);
    const model = clip(event.model?.trim() ?? '', LIMITS.titleLength);
    const key = `${at} ${model}`;
    const figures = sum(byKey.get(key) ?? {}, cost?.currency === currency ? event.figures : tokens);
    byKey.set(key, { at, ...(model && { model }), ...figures });
  }
  const slices = withinLimit([...byKey.values()].sort((a, b) => a.at - b.at));
  const [, ...others] = currencies;
  const note = others.length > 0 ? `Costs in ${others.slice(0, 5).join(', ')} are left out.` : undefined;
  return { totals: slices.reduce(sum, {}), slices, note };
}
