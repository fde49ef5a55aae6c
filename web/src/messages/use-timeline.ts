import type { Message } from '@drover/schemas/session';
import { useEffect, useState } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { type TimelineItem, timeline } from './timeline';
import { useOutboxEntries } from './use-outbox';

export function useTimeline(session: SessionAddress, messages: Message[] | undefined): TimelineItem[] {
  const entries = useOutboxEntries(session);
  // What was accepted before this page opened is either in the machine's list or has aged out of it.
  const [seen] = useState(() => new Set(entries.filter(({ accepted }) => accepted).map(({ id }) => id)));
  useEffect(() => {
    for (const { id } of messages ?? []) seen.add(id);
  }, [messages, seen]);
  return timeline(messages ?? [], entries, seen);
}
