import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { markMatches, searchTerms } from '@drover/schemas/search';
import clsx from 'clsx';
import Link from 'next/link';
import { memo } from 'react';
import { routes } from '../browser/routes';
import { useMachine } from '../fleet/store';
import { OfflineAge } from '../machines/presence';
import { Avatar } from '../ui/badge';
import { Elapsed } from '../ui/time';
import { ROW } from '../ui/virtual-list';
import type { Snippet } from './fleet-search';
import { shortFolder } from './folder-name';
import { AutoApproveMark, UnreadMark } from './marks';
import { needsPerson } from './order';
import { Marked, SnippetLine } from './search-status';
import { StatusLabel } from './status';
import type { ListedSession } from './unread';

export function MachineName({ machine }: { machine: MachineView | undefined }) {
  return (
    <>
      {machine?.name}
      {machine && !machine.online && (
        <span className="text-faint">
          {' · '}
          <OfflineAge machine={machine} />
        </span>
      )}
    </>
  );
}

function LatestLine({ session }: { session: FleetSession }) {
  const { dialog, statusNote, lastLine } = session;
  if (!dialog)
    return <span className={clsx(!statusNote && 'font-mono')}>{statusNote ?? (lastLine || '–')}</span>;
  return (
    <>
      <span className="text-soft">{dialog.title}</span>{' '}
      {!dialog.excerptIsDiff && <span className="ml-1 font-mono">{dialog.excerpt}</span>}
    </>
  );
}

interface SessionRowProps {
  session: ListedSession;
  query: string;
  /** Where its transcript matches the query. */
  snippet?: Snippet;
}

export const SessionRow = memo(function SessionRow({ session, query, snippet }: SessionRowProps) {
  const terms = searchTerms(query);
  const marked = (text: string) => <Marked pieces={markMatches(text, terms)} />;
  const machine = useMachine(session.machineId);
  return (
    <Link
      href={routes.session(session)}
      prefetch={false}
      data-testid="session-row"
      data-status={session.status}
      className={clsx(
        ROW,
        'grid-cols-[minmax(0,1fr)_auto] gap-y-0.5 py-2.5 pl-11! lg:grid-cols-[8.5rem_minmax(0,1fr)_7rem_13rem] lg:py-2 xl:grid-cols-[8.5rem_minmax(0,1fr)_7rem_14rem_7rem]',
        needsPerson(session) && 'bg-attention-solid/6',
      )}
    >
      <span className="flex items-center gap-2 lg:col-start-2">
        <UnreadMark session={session} />
        <span className={clsx('truncate', session.unread ? 'font-semibold' : 'font-medium')}>
          {marked(session.title)}
        </span>
        <AutoApproveMark session={session} />
      </span>
      <span className="flex items-center gap-2 lg:col-start-1 lg:row-span-2 lg:row-start-1">
        <StatusLabel status={session.status} stale={!machine?.online} />
        <span className="text-xs text-faint">
          <Elapsed since={session.statusSince} />
        </span>
      </span>
      <span
        className={clsx(
          'text-xs text-faint max-lg:col-span-2 lg:col-start-2 lg:row-start-2',
          snippet ? 'line-clamp-2 wrap-anywhere' : 'truncate',
        )}
      >
        {snippet ? <SnippetLine snippet={snippet} /> : <LatestLine session={session} />}
      </span>
      <span className="flex gap-1 text-soft max-lg:col-span-2 max-lg:text-xs lg:contents">
        <span className="truncate max-lg:max-w-2/5 max-lg:shrink-0 max-lg:after:content-['_·'] lg:col-start-3 lg:row-span-2 lg:row-start-1">
          {session.provider.name}
        </span>
        <span className="truncate lg:col-start-4 lg:row-start-1">
          <MachineName machine={machine} />
        </span>
        <span
          title={session.cwd}
          className="min-w-0 flex-1 truncate text-xs text-faint max-lg:text-right lg:col-start-4 lg:row-start-2"
        >
          {marked(shortFolder(session.cwd))}
        </span>
      </span>
      <span className="col-start-5 row-span-2 row-start-1 flex items-center gap-2 text-soft max-xl:hidden">
        <Avatar name={session.owner.name} />
        <span className="truncate">{marked(session.owner.name)}</span>
      </span>
    </Link>
  );
});
