import type { AuditEvent, AuditFilter } from '@drover/schemas/audit-log';
import { reasonOf } from '@drover/schemas/errors';
import { ScrollText, Search } from 'lucide-react';
import { Fragment, useRef } from 'react';
import { useRowKeys } from '../inbox/use-row-keys';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Unloaded } from '../ui/unloaded';
import { EventRow } from './event-row';
import { isFiltered } from './filter';
import { ClearFilters } from './filters';
import { useEvents } from './use-events';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' });
const dayOf = (event: AuditEvent | undefined) => event && DAY.format(event.at);

export function EventList({ filter, newestId }: { filter: AuditFilter; newestId: number | null }) {
  const list = useRef<HTMLDivElement>(null);
  const log = useEvents(filter, newestId ?? 0);
  useRowKeys(list);

  const error = log.error ? reasonOf(log.error) : undefined;
  if (!log.data) {
    const retry = <Button onClick={() => log.refetch()}>Try again</Button>;
    return (
      <Unloaded what="The audit log" error={error} action={isFiltered(filter) ? <ClearFilters /> : retry} />
    );
  }
  const events = log.data.pages.flatMap((page) => page.events);
  if (events.length === 0) {
    return isFiltered(filter) ? (
      <EmptyState icon={Search} title="No events match" action={<ClearFilters />}>
        The filters hide every event.
      </EmptyState>
    ) : (
      <EmptyState icon={ScrollText} title="Nothing has been recorded yet">
        Sign-ins, launches, answers and changes to the team are listed here as they happen.
      </EmptyState>
    );
  }
  return (
    <div ref={list} className="relative min-h-0 flex-1 overflow-y-auto">
      {events.map((event, at) => (
        <Fragment key={event.id}>
          {dayOf(event) !== dayOf(events[at - 1]) && (
            <h2 className="sticky top-0 border-b bg-sunken px-4 py-1.5 text-xs font-medium text-soft md:px-5">
              {dayOf(event)}
            </h2>
          )}
          <EventRow event={event} />
        </Fragment>
      ))}
      <div className="flex flex-col items-center gap-3 p-4 empty:hidden">
        {error && <Notice tone="danger">{error.message}</Notice>}
        {log.hasNextPage && (
          <Button busy={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
            Show older
          </Button>
        )}
      </div>
    </div>
  );
}
