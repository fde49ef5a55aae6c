import clsx from 'clsx';
import { ArrowDown } from 'lucide-react';
import { memo, useLayoutEffect, useRef } from 'react';
import { useFollowing } from '../chat/use-following';
import { Button } from '../ui/button';
import { revealHidden } from '../ui/reveal-hidden';
import type { KeyedEntry } from './use-log';

const TONES = { info: 'text-faint', warn: 'font-semibold text-ink', error: 'font-semibold text-danger' };

const Line = memo(function Line({ entry: { at, level, text } }: { entry: KeyedEntry }) {
  const time = new Date(at);
  return (
    <div
      className={clsx(
        'flex gap-x-3 px-4 py-0.5 max-md:flex-wrap md:px-5',
        level === 'error' && 'bg-danger/5',
      )}
    >
      <span title={time.toLocaleString()} className="shrink-0 text-faint">
        {time.toLocaleTimeString('sv')}
      </span>
      <span className={clsx('w-10 shrink-0 uppercase', TONES[level])}>{String(level)}</span>
      <span className="min-w-0 whitespace-pre-wrap wrap-anywhere max-md:w-full">{revealHidden(text)}</span>
    </div>
  );
});

/** It stays at the end until the reader scrolls up. */
export function LogLines({ entries }: { entries: KeyedEntry[] }) {
  const scroller = useRef<HTMLDivElement>(null);
  const { following, follow } = useFollowing(scroller, true);
  useLayoutEffect(() => {
    if (following) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  });
  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <div
        ref={scroller}
        role="log"
        aria-label="Daemon log"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard scrolls it.
        tabIndex={0}
        className="min-h-0 flex-1 overflow-y-auto py-2 font-mono text-xs -outline-offset-2"
      >
        {entries.map((entry) => (
          <Line key={entry.key} entry={entry} />
        ))}
      </div>
      {!following && (
        <Button icon={ArrowDown} className="absolute right-4 bottom-4" onClick={follow}>
          Latest
        </Button>
      )}
    </div>
  );
}
