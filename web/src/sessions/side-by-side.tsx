import { Columns2, LayoutGrid } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { routes } from '../browser/routes';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { usePageCommands } from '../shell/commands';
import { Toolbar } from '../shell/page';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { plural } from '../ui/plural';
import { SessionWall } from './session-wall';
import { useListed } from './unread';

/** The wall with only the chosen sessions, in their order. */
export function SideBySide({ chosen }: { chosen: SessionAddress[] }) {
  const router = useRouter();
  const known = useFleet((fleet) => fleet.sessions);
  const sessions = chosen.flatMap((address) => known.get(sessionKey(address)) ?? []).map(useListed());
  const missing = chosen.length - sessions.length;
  usePageCommands([{ label: 'Show all sessions', icon: LayoutGrid, run: () => router.push(routes.wall()) }]);
  return (
    <>
      <Toolbar>
        <p role="status" className="min-w-0 flex-1">
          <span className="font-medium">{plural(sessions.length, 'session')} side by side</span>
          {missing > 0 && <span className="text-soft"> · {missing} not found</span>}
        </p>
        <ButtonLink href={routes.wall()} icon={LayoutGrid}>
          Show all
        </ButtonLink>
      </Toolbar>
      {sessions.length > 0 ? (
        <SessionWall sessions={sessions} large />
      ) : (
        <EmptyState icon={Columns2} title="Sessions not found">
          They were removed, or their machines are not shared with you.
        </EmptyState>
      )}
    </>
  );
}
