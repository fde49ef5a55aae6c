import type { FleetSession } from '@drover/schemas/machine';
import { hasEnded } from '@drover/schemas/status';
import { ChevronsUpDown, Ellipsis, Search, Zap } from 'lucide-react';
import Link from 'next/link';
import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { useAccount } from '../account/account';
import { routes } from '../browser/routes';
import { isApple } from '../browser/shortcuts';
import { sessionKey } from '../fleet/fleet';
import { useFleet, useWaitingCount } from '../fleet/store';
import { UnreadMark } from '../sessions/marks';
import { byUrgency } from '../sessions/order';
import { StatusIcon } from '../sessions/status';
import { useRankedSessions } from '../sessions/unread';
import { Avatar, Kbd } from '../ui/badge';
import { Logo } from '../ui/logo';
import { MenuItem, MenuSeparator } from '../ui/menu';
import { AccountMenu } from './account-menu';
import { openPalette } from './commands';
import { SECTIONS } from './sections';

const SIDEBAR_SESSIONS = 12;
const SIDE_ITEM =
  'flex h-8 w-full shrink-0 cursor-pointer items-center gap-2.5 rounded-md px-2 text-soft -outline-offset-2 hover:bg-hover hover:text-ink aria-[current=page]:bg-selected aria-[current=page]:text-ink';
const BOTTOM_ITEM =
  'relative flex h-13 flex-1 flex-col items-center justify-center gap-0.5 text-2xs font-medium text-faint -outline-offset-2 aria-[current=page]:text-ink [&>svg]:size-5';

function WaitingCount({ className }: { className: string }) {
  const count = useWaitingCount();
  if (count === 0) return null;
  return (
    <span
      className={`min-w-4.5 rounded-full bg-attention-solid px-1 py-px text-center text-2xs font-semibold text-on-attention tabular-nums ${className}`}
    >
      {count}
      <span className="sr-only"> waiting for you</span>
    </span>
  );
}

export function Sidebar() {
  const { user, team } = useAccount();
  const path = usePathname();
  return (
    <nav aria-label="Main" className="flex w-54 shrink-0 flex-col gap-0.5 p-2 max-md:hidden">
      <div className="flex h-12 shrink-0 items-center gap-2 px-1.5">
        <Logo className="size-5.5" />
        <span className="truncate text-base font-semibold tracking-tight">{team.name}</span>
      </div>
      <button type="button" className={`${SIDE_ITEM} font-medium`} onClick={openPalette}>
        <Search />
        <span className="mr-auto">Go to…</span>
        <Kbd>{isApple() ? '⌘K' : 'Ctrl K'}</Kbd>
      </button>
      {SECTIONS.map(({ label, href, icon: Icon, paths, countsWaiting }) => (
        <Link
          key={href}
          href={href}
          aria-current={paths.includes(path) && 'page'}
          className={`${SIDE_ITEM} font-medium`}
        >
          <Icon />
          {label}
          {countsWaiting && <WaitingCount className="ml-auto" />}
        </Link>
      ))}
      <RunningSessions />
      <AccountMenu
        trigger={
          <button type="button" className={`${SIDE_ITEM} mt-auto font-medium`}>
            <span className="sr-only">Account:</span>
            <Avatar name={user.name} />
            <span className="truncate">{user.name}</span>
            <ChevronsUpDown className="ml-auto size-3.5 text-faint" />
          </button>
        }
      />
    </nav>
  );
}

function RunningSessions() {
  const machines = useFleet((fleet) => fleet.machines);
  const params = useSearchParams();
  const isOpen = ({ id, machineId }: FleetSession) =>
    params.get('id') === id && params.get('machine') === machineId;
  const running = useRankedSessions().filter(({ status }) => !hasEnded(status));
  // The open one is about to be marked read, and would jump up and back after each turn.
  const first = byUrgency(
    running
      .slice(0, SIDEBAR_SESSIONS + 1)
      .map((session) => (isOpen(session) ? { ...session, unread: false } : session)),
  );
  if (running.length === 0) return null;
  return (
    <div className="mt-4 flex min-h-0 flex-col gap-0.5 overflow-y-auto">
      <p className="px-2 pb-1 text-xs font-medium text-faint">Running</p>
      {first.slice(0, SIDEBAR_SESSIONS).map((session) => (
        <Link
          key={sessionKey(session)}
          href={routes.session(session)}
          prefetch={false}
          aria-current={isOpen(session) && 'page'}
          className={SIDE_ITEM}
        >
          <StatusIcon status={session.status} stale={!machines.get(session.machineId)?.online} labelled />
          <span className="truncate">{session.title}</span>
          <UnreadMark session={session} />
          {session.autoApproves && (
            <Zap role="img" aria-label="Auto-approve is on" className="ml-auto size-3.5 text-accent" />
          )}
        </Link>
      ))}
      {running.length > SIDEBAR_SESSIONS && (
        <Link href={routes.sessions} className={`${SIDE_ITEM} pl-8.5 text-xs`}>
          {running.length - SIDEBAR_SESSIONS} more
        </Link>
      )}
    </div>
  );
}

export function BottomNavigation() {
  const path = usePathname();
  const router = useRouter();
  const others = SECTIONS.filter(({ pinned }) => !pinned);
  // A session needs the room for its terminal and message box, and has a way back at the top.
  if (path === '/session') return null;
  return (
    <nav
      aria-label="Main"
      className="flex shrink-0 border-t bg-surface pb-(--inset-bottom) in-data-keyboard:hidden md:hidden"
    >
      {SECTIONS.filter(({ pinned }) => pinned).map(({ label, href, icon: Icon, paths, countsWaiting }) => (
        <Link key={href} href={href} aria-current={paths.includes(path) && 'page'} className={BOTTOM_ITEM}>
          <Icon />
          {label}
          {countsWaiting && <WaitingCount className="absolute top-1 left-1/2 ml-1" />}
        </Link>
      ))}
      <button type="button" className={BOTTOM_ITEM} onClick={openPalette}>
        <Search />
        Go to
      </button>
      <AccountMenu
        trigger={
          <button
            type="button"
            aria-current={others.some(({ paths }) => paths.includes(path)) && 'page'}
            className={BOTTOM_ITEM}
          >
            <Ellipsis />
            More
          </button>
        }
      >
        {others.map(({ label, href, icon }) => (
          <MenuItem key={href} icon={icon} onSelect={() => router.push(href)}>
            {label}
          </MenuItem>
        ))}
        <MenuSeparator />
      </AccountMenu>
    </nav>
  );
}
