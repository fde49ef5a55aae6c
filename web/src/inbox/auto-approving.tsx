import { hasEnded } from '@drover/schemas/status';
import { Zap } from 'lucide-react';
import Link from 'next/link';
import { useShallow } from 'zustand/react/shallow';
import { routes } from '../browser/routes';
import { sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { plural } from '../ui/plural';
import { Some } from '../ui/some';

/** Says which sessions' permission requests never wait here. */
export function AutoApproving() {
  const sessions = useFleet(
    useShallow((fleet) =>
      [...fleet.sessions.values()].filter(({ autoApproves, status }) => autoApproves && !hasEnded(status)),
    ),
  );
  if (sessions.length === 0) return null;
  return (
    <details className="shrink-0 border-b bg-sunken text-xs">
      <summary className="flex min-h-9 cursor-pointer items-center gap-2 px-4 -outline-offset-2 md:px-5 [&::-webkit-details-marker]:hidden">
        <Zap className="size-3.5 text-accent" />
        <span className="mr-auto font-medium">
          Auto-approve is on in {plural(sessions.length, 'session')}
        </span>
        <span className="text-soft">Details</span>
      </summary>
      <div className="flex max-h-40 flex-col items-start gap-1.5 overflow-y-auto px-4 pb-3 md:pl-10.5">
        <Some items={sessions} noun="session">
          {(session) => (
            <Link
              key={sessionKey(session)}
              href={routes.session(session)}
              prefetch={false}
              className="max-w-full shrink-0 truncate hover:underline"
            >
              {session.title} <span className="text-faint">· {session.provider.name}</span>
            </Link>
          )}
        </Some>
        <Link href={routes.answered({ by: 'auto' })} className="font-medium text-accent hover:underline">
          See what it approved
        </Link>
      </div>
    </details>
  );
}
