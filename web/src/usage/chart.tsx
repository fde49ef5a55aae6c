import type { UsagePoint, UsageReport } from '@drover/schemas/usage-report';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { coverage, formatMeasure, METRICS, measured, shortCount } from './metrics';
import { colourOf, Swatch, seriesOf } from './series';

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--faint)' } };
const DATE = { month: 'short', day: 'numeric' } as const;
const TIME = { hour: 'numeric', minute: '2-digit' } as const;

function tickOf(at: number, { interval, timeZone, from, to }: UsageReport): string {
  const parts = interval === 'hour' ? { ...TIME, ...(from !== to && DATE) } : DATE;
  return new Date(at).toLocaleString(undefined, { timeZone, ...parts });
}

function periodOf(at: number, { interval, timeZone }: UsageReport): string {
  const parts = interval === 'hour' ? TIME : ({ year: 'numeric' } as const);
  const start = new Date(at).toLocaleString(undefined, { timeZone, weekday: 'short', ...DATE, ...parts });
  return interval === 'week' ? `Week from ${start}` : start;
}

function PointCard({ point, report }: { point: UsagePoint | undefined; report: UsageReport }) {
  if (!point) return null;
  const { value, sessions } = measured(point.totals, report);
  return (
    <div role="status" className="w-60 rounded-lg border bg-raised px-3 py-2 text-xs shadow-float">
      <p className="font-medium">{periodOf(point.at, report)}</p>
      {point.totals.sessions === 0 ? (
        <p className="text-faint">No sessions</p>
      ) : (
        <>
          {seriesOf(report).map(({ rank, name, valueAt }) => (
            <p key={rank} className="mt-1 flex items-center gap-2">
              <Swatch rank={rank} />
              <span className="truncate text-soft">{name}</span>
              <span className="ml-auto tabular-nums">{formatMeasure(valueAt(point), report)}</span>
            </p>
          ))}
          <p className="mt-1.5 flex justify-between gap-2 border-t pt-1.5">
            <span className="text-faint">{coverage(sessions, point.totals.sessions)}</span>
            <span className="font-medium tabular-nums">{formatMeasure(value, report)}</span>
          </p>
        </>
      )}
    </div>
  );
}

/** A period that reported nothing has no bar, and a zero has a hairline. */
export function Chart({ report }: { report: UsageReport }) {
  const { points, metric, interval } = report;
  return (
    <BarChart
      responsive
      data={points}
      aria-label={`${METRICS[metric].label} by ${interval}. The left and right arrow keys read each one.`}
      margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
      barCategoryGap="16%"
      maxBarSize={56}
      className="size-full text-2xs [&_:focus:not(:focus-visible)]:outline-none"
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        {...AXIS}
        dataKey="at"
        minTickGap={28}
        interval="equidistantPreserveStart"
        tickFormatter={(at) => tickOf(at, report)}
      />
      <YAxis
        {...AXIS}
        width="auto"
        allowDecimals={metric === 'cost'}
        tickFormatter={(value) => formatMeasure(value, report, shortCount)}
      />
      <Tooltip
        filterNull={false}
        isAnimationActive={false}
        cursor={{ fill: 'var(--hover)', stroke: 'none' }}
        content={({ active, label }) =>
          active && <PointCard point={points.find(({ at }) => at === label)} report={report} />
        }
      />
      {seriesOf(report).map(({ rank, name, valueAt }) => (
        <Bar
          key={rank}
          name={name}
          dataKey={valueAt}
          stackId="all"
          fill={colourOf(rank)}
          minPointSize={(_, index) => (points[index] && valueAt(points[index]) === 0 ? 1 : 0)}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}
