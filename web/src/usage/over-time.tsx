import { USAGE_GROUPINGS, type UsageGrouping, type UsageReport } from '@drover/schemas/usage-report';
import dynamic from 'next/dynamic';
import { setUrlParams } from '../browser/url';
import { Select } from '../ui/field';
import { Segmented } from '../ui/segmented';
import { formatMeasure, METRICS, measured } from './metrics';
import { Swatch, seriesOf } from './series';

const Chart = dynamic(async () => (await import('./chart')).Chart, { ssr: false });

export const GROUPING_NAMES: Record<UsageGrouping, string> = {
  person: 'Person',
  machine: 'Machine',
  provider: 'Provider',
  model: 'Model',
};
const GROUPINGS = USAGE_GROUPINGS.map((value) => ({ value, label: GROUPING_NAMES[value] }));

function Currency({ report: { totals, currency } }: { report: UsageReport }) {
  const currencies = new Set([...totals.cost.amounts.map((each) => each.currency), currency]);
  if (!currency || currencies.size < 2) return null;
  return (
    <Select
      aria-label="Currency"
      value={currency}
      onChange={(event) => setUrlParams({ currency: event.target.value })}
    >
      {[...currencies].map((code) => (
        <option key={code}>{code}</option>
      ))}
    </Select>
  );
}

export function OverTime({ report, groupBy }: { report: UsageReport; groupBy: UsageGrouping }) {
  const { label } = METRICS[report.metric];
  const { value } = measured(report.totals, report);
  return (
    <section aria-label="Over time" className="flex flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto">
          <h2 className="font-semibold">
            {label} by {report.interval}
          </h2>
          <p className="text-xs text-faint">
            {value !== null && `${formatMeasure(value, report)} in all · `}
            Time zone: {report.timeZone.replaceAll('_', ' ')}
          </p>
        </div>
        {report.metric === 'cost' && <Currency report={report} />}
        <Segmented
          label="Group by"
          value={groupBy}
          options={GROUPINGS}
          onChange={(by) => setUrlParams({ by })}
        />
      </div>
      <div className="h-56 md:h-72">
        {value === null ? (
          <p className="grid h-full place-items-center rounded-lg border border-dashed px-6 text-center text-soft">
            None of these sessions reported {label.toLowerCase()}.
          </p>
        ) : (
          <Chart report={report} />
        )}
      </div>
      <ul
        aria-label="Legend"
        className="flex flex-wrap justify-center gap-x-4 gap-y-1 text-xs text-soft empty:hidden"
      >
        {seriesOf(report).map(({ rank, name }) => (
          <li key={rank} className="flex max-w-56 items-center gap-1.5">
            <Swatch rank={rank} />
            <span className="truncate">{name}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
