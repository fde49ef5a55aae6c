import type { AuditEvent, AuditFilter } from '@drover/schemas/audit-log';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { queryClient, relayApi, relayClient } from '../relay/clients';

const TYPING_PAUSE_MS = 250;
const { list, choices } = relayApi.audit;

/** Whether the filters do not offer this event's person or machine yet. */
function isNewcomer({ actor, machine }: AuditEvent): boolean {
  const { people = [], machines = [] } = queryClient.getQueryData(choices.queryKey()) ?? {};
  if (actor.kind === 'user' && !people.some(({ id }) => id === actor.id)) return true;
  return machine !== null && !machines.some(({ id }) => id === machine.id);
}

/** A narrow filter and the choices each take a pass over the whole log, so it first asks if they need one. */
async function catchUp(filter: AuditFilter, after: number): Promise<void> {
  const { events, next } = await relayClient.audit.list.query({ ...filter, after });
  if (next || events.some(isNewcomer)) void queryClient.invalidateQueries(choices.pathFilter());
  if (events.length > 0) await queryClient.invalidateQueries(list.pathFilter());
}

/** The filter, with its search as it was when the typing last paused. */
function useSettled(filter: AuditFilter): AuditFilter {
  const [search, setSearch] = useState(filter.search);
  useEffect(() => {
    const timer = setTimeout(setSearch, TYPING_PAUSE_MS, filter.search);
    return () => clearTimeout(timer);
  }, [filter.search]);
  return { ...filter, search: filter.search && search };
}

/** The pages that have been read, kept up with `newestId`. */
export function useEvents(wanted: AuditFilter, newestId: number) {
  const filter = useSettled(wanted);
  const log = useInfiniteQuery(
    list.infiniteQueryOptions(filter, {
      getNextPageParam: ({ next }) => next,
      placeholderData: keepPreviousData,
    }),
  );
  const readUpTo = useRef(newestId);
  // One reading at a time, so that a busy team cannot keep cancelling it, or the loading of older events.
  useEffect(() => {
    const after = readUpTo.current;
    if (log.isFetching || after === newestId) return;
    readUpTo.current = newestId;
    // The list then shows the error, and is read again once the relay is back.
    catchUp(filter, after).catch(() => log.refetch());
  });
  return log;
}
