import type { ReactNode } from 'react';
import { useDisconnected } from '../relay/use-disconnected';
import { useClock } from '../ui/time';
import { type Action, useDenial } from './account';

/** Why the person cannot do it now, or nothing if they can. */
export function useActionDenial(action: Action): string | undefined {
  const disconnected = useDisconnected();
  return useDenial(action) ?? disconnected;
}

interface RowProps {
  icon: ReactNode;
  title: ReactNode;
  detail: ReactNode;
  children?: ReactNode;
}

export function Row({ icon, title, detail, children }: RowProps) {
  return (
    <div data-testid="settings-row" className="flex items-center gap-3 py-2.5 pr-2 pl-3">
      <span className="grid size-5 shrink-0 place-items-center text-faint">{icon}</span>
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-medium wrap-anywhere">{title}</p>
        <p className="text-xs text-faint wrap-anywhere">{detail}</p>
      </div>
      <div className="flex shrink-0 items-center gap-1">{children}</div>
    </div>
  );
}

export function EmptyRow({ children }: { children: ReactNode }) {
  return <p className="px-3 py-6 text-center text-balance text-soft">{children}</p>;
}

export function Expiry({ at }: { at: number | null }) {
  const expired = useClock((now) => at !== null && at <= now);
  if (at === null) return 'never expires';
  const date = new Date(at);
  return (
    <time
      dateTime={date.toISOString()}
      title={date.toLocaleString()}
      className={expired ? 'text-danger' : ''}
    >
      {expired ? 'expired' : 'expires'} {date.toLocaleDateString(undefined, { dateStyle: 'medium' })}
    </time>
  );
}
