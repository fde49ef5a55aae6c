import { describeOutcome, isAutoApprover } from '@drover/schemas/dialogs';
import { formatDuration } from '@drover/schemas/duration';
import type { HistoryEntry } from '@drover/schemas/inbox';
import {
  ArrowUpRight,
  CircleStop,
  type LucideIcon,
  SquareTerminal,
  Undo2,
  UserCheck,
  Zap,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { routes } from '../browser/routes';
import { sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { ButtonLink } from '../ui/button';
import { revealHidden } from '../ui/reveal-hidden';
import { Elapsed } from '../ui/time';
import { Excerpt } from './excerpt';
import { KindLabel } from './kinds';

const ICONS: Record<HistoryEntry['outcome'], LucideIcon> = {
  answered: UserCheck,
  terminal: SquareTerminal,
  withdrawn: Undo2,
  ended: CircleStop,
};

function changedFile(diff: string, cwd: string): string | undefined {
  const path = /^\+\+\+ (.+)/m.exec(diff)?.[1];
  return path?.startsWith(`${cwd}/`) ? path.slice(cwd.length + 1) : path;
}

export function HistoryRow({ entry }: { entry: HistoryEntry }) {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const { session, machine, title, excerpt, excerptIsDiff, closedAt } = entry;
  const address = { machineId: machine.id, id: session.id };
  const href = useFleet((fleet) => fleet.sessions.has(sessionKey(address))) && routes.session(address);
  const Icon = isAutoApprover(entry.by) ? Zap : ICONS[entry.outcome];
  const outcome = describeOutcome(entry);
  const gist = excerptIsDiff ? changedFile(excerpt, session.cwd) : excerpt;
  return (
    <details
      data-testid="answered-dialog"
      className="border-b"
      onToggle={(event) => setOpen(event.currentTarget.open)}
      onKeyDown={({ key, ctrlKey, metaKey }) =>
        key === 'o' && !ctrlKey && !metaKey && href && router.push(href)
      }
    >
      <summary
        data-row
        className="grid cursor-pointer grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 gap-y-0.5 px-4 py-2.5 -outline-offset-2 hover:bg-hover focus-visible:bg-hover md:px-5 lg:grid-cols-[auto_minmax(0,1fr)_minmax(17rem,30%)_4.5rem] lg:py-2 [&::-webkit-details-marker]:hidden"
      >
        <Icon className="row-span-3 text-faint max-lg:mt-0.5 max-lg:self-start lg:row-span-2" />
        <span className="col-start-2 row-start-1 truncate">
          {gist ? <span className="font-mono text-xs">{revealHidden(gist)}</span> : title}
        </span>
        <span className="truncate text-soft max-lg:col-span-2 max-lg:text-xs lg:col-start-3 lg:row-span-2 lg:row-start-1">
          {outcome}
        </span>
        <span className="truncate text-xs text-faint max-lg:col-span-2 lg:col-start-2 lg:row-start-2">
          {session.title} · {session.providerName} on {machine.name}
        </span>
        <span className="col-start-3 row-start-1 text-right text-xs text-faint lg:col-start-4 lg:row-span-2">
          <Elapsed since={closedAt} ago />
        </span>
      </summary>
      {open && (
        <div className="flex flex-col items-stretch gap-2 border-t bg-sunken px-4 py-3 md:pr-5 md:pl-12">
          <div className="flex items-center gap-3">
            <h2 className="mr-auto font-semibold wrap-anywhere">{title}</h2>
            <KindLabel kind={entry.kind} waiting={false} />
          </div>
          <Excerpt dialog={entry} className="bg-surface" />
          {entry.excerptExpired && (
            <p className="text-soft">What it asked about is kept for a day, and has expired.</p>
          )}
          <p className="text-soft wrap-anywhere">
            {outcome} on {new Date(closedAt).toLocaleString()}, after{' '}
            {formatDuration(closedAt - entry.openedAt)}.
            {entry.offeredAgain && ' The screen did not change, so the dialog was offered again.'}
          </p>
          <div className="flex items-center justify-between gap-3">
            <code className="text-xs text-faint wrap-anywhere">{session.cwd}</code>
            {href && (
              <ButtonLink href={href} prefetch={false} size="small" icon={ArrowUpRight}>
                Open session
              </ButtonLink>
            )}
          </div>
        </div>
      )}
    </details>
  );
}
