import type { StatusChange } from '@drover/schemas/recording';
import type { Status } from '@drover/schemas/status';
import { Flag } from 'lucide-react';
import { Slider } from 'radix-ui';
import { memo } from 'react';
import { STATUS_LOOKS } from '../sessions/status';
import { clockTime } from './describe';

const FILLS: Record<Status, string> = {
  starting: 'bg-line-strong',
  idle: 'bg-good',
  generating: 'bg-accent-solid',
  approval: 'bg-attention-solid',
  unknown: 'bg-faint',
  exited: 'bg-line-strong',
  lost: 'bg-danger-solid',
};

interface Span {
  statuses: StatusChange[];
  duration: number;
}

const share = (t: number, duration: number) => `${duration > 0 ? (100 * t) / duration : 0}%`;

const Bands = memo(function Bands({ statuses, duration }: Span) {
  return statuses.map(({ t, status }, index) => (
    <span
      key={index}
      data-status={status}
      title={`${STATUS_LOOKS[status].word} from ${clockTime(t)}`}
      className={`absolute inset-y-0 min-w-1 ${FILLS[status]}`}
      style={{
        // The status that a recording ends on may have lasted no time at all.
        left: `min(${share(t, duration)}, 100% - 0.25rem)`,
        width: share((statuses[index + 1]?.t ?? duration) - t, duration),
      }}
    />
  ));
});

interface TimelineProps extends Span {
  markers: StatusChange[];
  time: number;
  onSeek(time: number): void;
}

/** The seek bar, coloured by the status that the spec read. */
export function Timeline({ statuses, markers, duration, time, onSeek }: TimelineProps) {
  const step = duration > 600 ? 1 : 0.1;
  return (
    <Slider.Root
      value={[time]}
      max={Math.max(step, Math.ceil(duration / step) * step)}
      step={step}
      onValueChange={([value = 0]) => onSeek(value)}
      className="relative flex h-8 cursor-pointer touch-none items-center select-none"
    >
      <Slider.Track
        data-testid="timeline"
        className="relative h-2.5 flex-1 overflow-hidden rounded-full bg-selected"
      >
        <Bands statuses={statuses} duration={duration} />
      </Slider.Track>
      {markers.map(({ t, status }) => (
        <Flag
          key={t}
          aria-hidden
          className={`absolute -top-2 size-3.5 -translate-x-1/2 ${STATUS_LOOKS[status].colour}`}
          style={{ left: share(t, duration) }}
        />
      ))}
      <Slider.Thumb
        aria-label="Position"
        aria-valuetext={`${clockTime(time)} of ${clockTime(duration)}`}
        className="block h-5 w-1.5 rounded-full bg-ink ring-2 ring-surface"
      />
    </Slider.Root>
  );
}

/** How long each status lasted, which is also the key to the colours. */
export function Legend({ statuses, duration }: Span) {
  const totals = new Map<Status, number>();
  for (const [index, { t, status }] of statuses.entries())
    totals.set(status, (totals.get(status) ?? 0) + (statuses[index + 1]?.t ?? duration) - t);
  return (
    <ul aria-label="Time in each status" className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-soft">
      {[...totals].map(([status, seconds]) => (
        <li key={status} className="flex items-center gap-1.5">
          <span className={`size-2 rounded-full ${FILLS[status]}`} />
          {STATUS_LOOKS[status].word}
          <span className="text-faint tabular-nums">{clockTime(Math.round(seconds))}</span>
        </li>
      ))}
    </ul>
  );
}
