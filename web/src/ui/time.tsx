import { formatDuration } from '@drover/schemas/duration';
import { useSyncExternalStore } from 'react';

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** A value that depends on the time. The component renders again only when the value changes. */
export function useClock<T extends string | boolean>(read: (now: number) => T): T {
  return useSyncExternalStore(everySecond, () => read(Date.now()));
}

export function Elapsed({ since, ago }: { since: number; ago?: boolean }) {
  const elapsed = useClock((now) => formatDuration(now - since));
  const date = new Date(since);
  return (
    <time
      dateTime={date.toJSON() ?? undefined}
      title={date.toLocaleString()}
      className="whitespace-nowrap tabular-nums"
    >
      {ago ? `${elapsed} ago` : elapsed}
    </time>
  );
}
