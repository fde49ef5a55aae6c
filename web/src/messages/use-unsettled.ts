import { useState } from 'react';
import { Shelf } from '../browser/storage';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import type { TimelineItem } from './timeline';

const MAX_DISMISSED = 200;
const shelf = new Shelf<string[]>('messages');

/** The messages that wait, and those that went wrong until the person has dealt with them. */
export function useUnsettled(
  session: SessionAddress,
  items: TimelineItem[],
): [TimelineItem[], (id: string) => void] {
  const [dismissed, setDismissed] = useState(() => shelf.get('dismissed') ?? []);
  // An id is unique only in its session: every first prompt has the same one.
  const keyOf = (id: string) => `${sessionKey(session)}/${id}`;
  function dismiss(id: string) {
    const ids = [...new Set([...(shelf.get('dismissed') ?? dismissed), keyOf(id)])].slice(-MAX_DISMISSED);
    shelf.set('dismissed', ids);
    setDismissed(ids);
  }
  const unsettled = items.filter(
    ({ id, state, local }) =>
      local || state === 'queued' || (state !== 'delivered' && !dismissed.includes(keyOf(id))),
  );
  return [unsettled, dismiss];
}
