import { reasonOf } from '@drover/schemas/errors';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useFleet } from '../fleet/store';
import { queryClient, relayApi, relayClient } from '../relay/clients';
import { keepSubscribed } from '../relay/live';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Unloaded } from '../ui/unloaded';
import { ClearFilters, NoMatch, useFilters } from './filters';
import { HistoryRow } from './history-row';
import { dialogKey } from './pending-answers';
import { useRowKeys } from './use-row-keys';

/** Reads the history again when it grows, and when the person gains or loses a machine. */
function useFreshHistory(): void {
  const machineIds = useFleet(({ machines }) => [...machines.keys()].join());
  useEffect(
    () =>
      keepSubscribed<null>((observer) => relayClient.inbox.watchHistory.subscribe(undefined, observer), {
        async onData() {
          // A first read that is under way may have missed it, and would not be repeated.
          await queryClient.cancelQueries(relayApi.inbox.history.pathFilter());
          await queryClient.invalidateQueries(relayApi.inbox.history.pathFilter());
        },
        onError() {},
      }),
    [machineIds],
  );
}

export function HistoryList() {
  const filters = useFilters();
  const list = useRef<HTMLDivElement>(null);
  const history = useInfiniteQuery(
    relayApi.inbox.history.infiniteQueryOptions(filters, {
      getNextPageParam: ({ next }) => next,
      placeholderData: keepPreviousData,
    }),
  );
  useFreshHistory();
  useRowKeys(list);

  const isFiltered = Object.values(filters).some(Boolean);
  const error = history.error ? reasonOf(history.error) : undefined;
  if (!history.data) {
    const retry = <Button onClick={() => history.refetch()}>Try again</Button>;
    return <Unloaded what="The history" error={error} action={isFiltered ? <ClearFilters /> : retry} />;
  }
  const entries = history.data.pages.flatMap((page) => page.entries);
  if (entries.length === 0) {
    return isFiltered ? (
      <NoMatch>The filters hide every answered dialog.</NoMatch>
    ) : (
      <EmptyState icon={History} title="Nothing has been answered yet">
        Each dialog that closes is listed here, with who answered and what they chose.
      </EmptyState>
    );
  }
  return (
    <div ref={list} className="relative min-h-0 flex-1 overflow-y-auto">
      {entries.map((entry) => (
        <HistoryRow
          key={dialogKey({ machineId: entry.machine.id, sessionId: entry.session.id, dialogId: entry.id })}
          entry={entry}
        />
      ))}
      <div className="flex flex-col items-center gap-3 p-4 empty:hidden">
        {error && <Notice tone="danger">{error.message}</Notice>}
        {history.hasNextPage && (
          <Button busy={history.isFetchingNextPage} onClick={() => history.fetchNextPage()}>
            Show older
          </Button>
        )}
      </div>
    </div>
  );
}
