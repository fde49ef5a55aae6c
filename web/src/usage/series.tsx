import { USAGE_LIMITS, type UsagePoint, type UsageReport } from '@drover/schemas/usage-report';
import { measured } from './metrics';

export interface Series {
  /** The group's place in the report. */
  rank: number;
  name: string;
  valueAt(point: UsagePoint): number | null;
}

export const colourOf = (rank: number): string =>
  `var(--series-${rank < USAGE_LIMITS.series ? rank + 1 : 'rest'})`;

/** The leading groups that report the metric, and then all the others as one. */
export function seriesOf(report: UsageReport): Series[] {
  const series = report.groups
    .slice(0, USAGE_LIMITS.series)
    .filter(({ totals }) => measured(totals, report).value !== null)
    .map(({ name }, rank): Series => ({ rank, name, valueAt: ({ parts }) => parts[rank] ?? null }));
  if (report.points.some(({ rest }) => rest !== null))
    series.push({ rank: USAGE_LIMITS.series, name: 'Others', valueAt: ({ rest }) => rest });
  return series;
}

/** Without a rank it is hollow, for a group that is not in the chart. */
export function Swatch({ rank }: { rank?: number }) {
  return rank === undefined ? (
    <span aria-hidden className="size-2.5 shrink-0 rounded-xs border border-line-strong" />
  ) : (
    <span aria-hidden className="size-2.5 shrink-0 rounded-xs" style={{ background: colourOf(rank) }} />
  );
}
