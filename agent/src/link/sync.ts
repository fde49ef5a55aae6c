import type { EventCursor, SyncUpdate } from '@drover/schemas/link';
import { Feed } from '@drover/schemas/wire/feed';
import { type Sessions, summarise } from '../sessions/sessions';
import { machineInfo } from './enrolment';
import type { Outbox } from './outbox';

/** Keeps the relay's copy of this machine true: all of it first, then each change. */
export async function* sync(
  { sessions, outbox, snapshotSent }: { sessions: Sessions; outbox: Outbox; snapshotSent(): void },
  stored: EventCursor | null,
  signal?: AbortSignal,
): AsyncGenerator<SyncUpdate[]> {
  await outbox.resumeFrom(stored);
  const feed = new Feed<SyncUpdate>(signal);
  const list = sessions.list();
  // Viewers and messages change a session without changing its summary.
  const sent = new Map(list.map((session) => [session.id, JSON.stringify(session)]));

  const offerSession = (sessionId: string) => {
    const detail = sessions.registry.find(sessionId)?.detail;
    if (!detail) {
      sent.delete(sessionId);
      feed.put(`session ${sessionId}`, { type: 'sessionRemoved', sessionId });
      return;
    }
    const session = summarise(detail);
    const text = JSON.stringify(session);
    if (sent.get(sessionId) !== text) feed.put(`session ${sessionId}`, { type: 'session', session });
    sent.set(sessionId, text);
  };
  const offerEvents = () => {
    if (outbox.next.events.length > 0) feed.put('events', { type: 'events', ...outbox.next });
  };

  const stops = [sessions.registry.onChange(offerSession), outbox.onChange(offerEvents)];
  try {
    offerEvents();
    yield [{ type: 'snapshot', info: machineInfo(), sessions: list }];
    snapshotSent();
    yield* feed;
  } finally {
    for (const stop of stops) stop();
  }
}
