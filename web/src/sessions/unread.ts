import type { FleetSession } from '@drover/schemas/machine';
import { isUnread } from '@drover/schemas/unread';
import { useEffect, useSyncExternalStore } from 'react';
import { useAccount } from '../account/account';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { untilConfirmed } from '../relay/retry';

export type ListedSession = FleetSession & { unread?: boolean };

/** Gives a session as this person's lists show it. Only an unread one is copied. */
export function useListed(): (session: FleetSession) => ListedSession {
  const { user } = useAccount();
  const machines = useFleet((fleet) => fleet.machines);
  return (session) =>
    isUnread(session, user.id, machines.get(session.machineId)) ? { ...session, unread: true } : session;
}

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

/** Marks each finished turn as read while its owner has the page in view. The fleet's copy says who that is. */
export function useMarkRead({ machineId, id }: SessionAddress): void {
  const { user } = useAccount();
  const inView = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );
  const turnEndedAt = useFleet(({ sessions, machines }) => {
    const session = sessions.get(sessionKey({ machineId, id }));
    const machine = machines.get(machineId);
    return session && machine?.online && isUnread(session, user.id, machine)
      ? session.turnEndedAt
      : undefined;
  });
  useEffect(() => {
    if (!inView || turnEndedAt === undefined) return;
    const leaving = new AbortController();
    const mark = () => machineClient(machineId).sessions.markRead.mutate({ sessionId: id, turnEndedAt });
    // If it is refused, the session simply stays unread.
    untilConfirmed(mark, { signal: leaving.signal, onWaiting() {} }).catch(() => {});
    return () => leaving.abort();
  }, [machineId, id, turnEndedAt, inView]);
}
