import { WifiOff } from 'lucide-react';
import { reconnect, useConnection } from '../relay/connection';
import { Button } from '../ui/button';
import { Elapsed, useClock } from '../ui/time';

/** A drop that heals within this time is not worth announcing. */
export const GRACE_MS = 1000;

/** Floats, because a banner that moved the page would resize the terminal. */
export function ConnectionBanner() {
  const lostAt = useConnection((connection) => connection.lostAt);
  const overdue = useClock((now) => lostAt !== undefined && now - lostAt >= GRACE_MS);
  if (!lostAt || !overdue) return null;
  return (
    <div className="absolute top-1.5 left-1/2 z-30 flex h-9 -translate-x-1/2 animate-appear items-center gap-2 rounded-full border border-danger/30 bg-raised pr-1.5 pl-3.5 whitespace-nowrap shadow-float">
      <WifiOff className="text-danger" />
      <span role="status" className="font-medium">
        Reconnecting…
      </span>
      <span className="text-faint">
        updated <Elapsed since={lostAt} ago />
      </span>
      <Button size="small" variant="ghost" onClick={reconnect}>
        Try now
      </Button>
    </div>
  );
}
