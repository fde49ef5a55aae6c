import clsx from 'clsx';
import { sessionKey } from '../fleet/fleet';
import { VirtualList } from '../ui/virtual-list';
import type { Snippet } from './fleet-search';
import { GROUP_NAMES, groupOf } from './order';
import { SelectBox, type Selection } from './selection';
import { SessionRow } from './session-row';
import type { ListedSession } from './unread';

interface SessionListProps {
  sessions: ListedSession[];
  selection: Selection;
  query: string;
  snippets?: ReadonlyMap<string, Snippet>;
}

/** Takes sessions that are sorted by urgency, and puts a heading over each group. */
export function SessionList({ sessions, selection, query, snippets }: SessionListProps) {
  return (
    <VirtualList label="Sessions" items={sessions} keyOf={sessionKey} estimatedHeight={57}>
      {(session, index) => {
        const key = sessionKey(session);
        const group = groupOf(session);
        const previous = sessions[index - 1];
        return (
          <>
            {(!previous || groupOf(previous) !== group) && (
              <h2 className="flex h-8 items-center gap-2 border-b bg-sunken px-4 text-xs font-medium md:px-5">
                {GROUP_NAMES[group]}
                <span className="font-normal text-faint tabular-nums">
                  {sessions.filter((other) => groupOf(other) === group).length}
                </span>
              </h2>
            )}
            <div data-session={key} className={clsx('relative', selection.has(session) && 'bg-accent/6')}>
              <SessionRow session={session} query={query} snippet={snippets?.get(key)} />
              <SelectBox session={session} selection={selection} className="h-full w-11 pl-1 md:pl-2.5" />
            </div>
          </>
        );
      }}
    </VirtualList>
  );
}
