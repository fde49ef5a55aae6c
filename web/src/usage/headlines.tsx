import { USAGE_METRICS, type UsageMetric, type UsageTotals } from '@drover/schemas/usage-report';
import { RadioGroup } from 'radix-ui';
import { setUrlParams } from '../browser/url';
import { Figure } from './figure';
import { coverage, METRICS, shortCount, textsOf } from './metrics';

/** Each metric's total, with the sessions that it covers. Choosing one charts it. */
export function Headlines({ totals, chosen }: { totals: UsageTotals; chosen: UsageMetric }) {
  return (
    <RadioGroup.Root
      aria-label="Metric"
      value={chosen}
      onValueChange={(metric) => setUrlParams({ metric })}
      className="grid grid-cols-2 gap-px border-b bg-line sm:grid-cols-4 xl:grid-cols-7"
    >
      {USAGE_METRICS.map((metric) => (
        <RadioGroup.Item
          key={metric}
          value={metric}
          className="relative flex cursor-pointer flex-col bg-sunken px-4 py-2.5 text-left -outline-offset-2! after:absolute after:inset-x-0 after:bottom-0 after:h-0.5 last:col-span-2 hover:bg-surface aria-checked:bg-surface aria-checked:after:bg-ink sm:py-3.5 xl:last:col-span-1"
        >
          <span className="text-xs font-medium text-soft">{METRICS[metric].short}</span>
          <span className="text-xl font-semibold tracking-tight sm:my-0.5">
            <Figure texts={textsOf(totals, metric, shortCount)} title={textsOf(totals, metric).join(', ')} />
          </span>
          <span className="mt-auto text-xs text-faint">
            {coverage(totals[metric].sessions, totals.sessions)}
          </span>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
