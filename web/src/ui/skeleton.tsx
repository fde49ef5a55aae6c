const WIDTHS = ['w-2/5', 'w-1/4', 'w-1/3', 'w-1/2', 'w-1/5'];

/** It pulses only once the wait is long, as drawing that would slow a page that is about to be ready. */
export function SkeletonRows({ rows = WIDTHS.length }: { rows?: number }) {
  return (
    <div
      role="status"
      aria-label="Loading"
      className="w-full motion-safe:animate-pulse motion-safe:[animation-delay:1s]"
    >
      {WIDTHS.slice(0, rows).map((width) => (
        <div key={width} className="flex h-14 items-center gap-3 border-b px-4 last:border-0">
          <div className="size-4 rounded-full bg-selected" />
          <div className={`h-2.5 rounded-full bg-selected ${width}`} />
          <div className="ml-auto h-2.5 w-16 rounded-full bg-hover" />
        </div>
      ))}
    </div>
  );
}
