import { USAGE_METRICS, type UsageMetric, type UsageTotals } from '@drover/schemas/usage-report';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from './figure';
import { coverage, exactCount, METRICS, shortCount, textsOf } from './metrics';

interface TotalsTableProps {
  heading: string;
  /** The rows are in its order. It is the only one that a narrow screen has room for. */
  metric: UsageMetric;
  rows: { key: string; name: ReactNode; totals: UsageTotals }[];
}

function Total({ totals, metric }: { totals: UsageTotals; metric: UsageMetric }) {
  const { sessions } = totals[metric];
  return (
    <>
      <Figure texts={textsOf(totals, metric, shortCount)} title={textsOf(totals, metric).join(', ')} />
      {sessions > 0 && sessions < totals.sessions && (
        <span
          title={`Covers ${coverage(sessions, totals.sessions)}`}
          className="block text-2xs font-normal text-faint"
        >
          {exactCount(sessions)} of {exactCount(totals.sessions)}
        </span>
      )}
    </>
  );
}

export function TotalsTable({ heading, metric: chosen, rows }: TotalsTableProps) {
  const column = (metric: UsageMetric) =>
    clsx('pr-4 text-right', metric === chosen ? 'font-medium text-ink' : 'text-soft max-xl:hidden');
  return (
    <table className="w-full table-fixed">
      <thead>
        <tr className="h-8 border-b text-xs whitespace-nowrap *:bg-sunken *:font-medium">
          <th className="rounded-tl-lg px-4 text-left text-soft">{heading}</th>
          {USAGE_METRICS.map((metric) => (
            <th
              key={metric}
              aria-sort={metric === chosen ? 'descending' : undefined}
              className={clsx(column(metric), 'w-26 last:rounded-tr-lg max-xl:rounded-tr-lg')}
            >
              {METRICS[metric].short}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y">
        {rows.map(({ key, name, totals }) => (
          <tr key={key} className="hover:bg-hover">
            <th scope="row" className="px-4 py-2 text-left font-normal">
              {name}
            </th>
            {USAGE_METRICS.map((metric) => (
              <td key={metric} className={column(metric)}>
                <Total totals={totals} metric={metric} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
