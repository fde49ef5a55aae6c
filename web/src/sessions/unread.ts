import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { isUnread } from '@drover/schemas/unread';
import { useEffect, useSyncExternalStore } from 'react';
import { denial, useAccount } from '../account/account';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { untilConfirmed } from '../relay/retry';

export type ListedSession = FleetSession & { unread?: boolean };

/** Nothing is unread for someone who has become a viewer, as they could never mark it read. */
function useIsUnread(): (session: FleetSession, machine: MachineView | undefined) => boolean {
  const account = useAccount();
  const mayMark = !denial(account, 'sessions.markRead');
  return (session, machine) => mayMark && isUnread(session, account.user.id, machine);
}

/** Gives a session as this person's lists show it. Only an unread one is copied. */
export function useListed(): (session: FleetSession) => ListedSession {
  const awaitsMe = useIsUnread();
  const machines = useFleet((fleet) => fleet.machines);
  return (session) =>
    awaitsMe(session, machines.get(session.machineId)) ? { ...session, unread: true } : session;
}

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

/** Marks each finished turn as read while its owner has the page in view. The fleet's copy says who that is. */
export function useMarkRead({ machineId, id }: SessionAddress): void {
  const awaitsMe = useIsUnread();
  const inView = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );
  const turnEndedAt = useFleet(({ sessions, machines }) => {
    const session = sessions.get(sessionKey({ machineId, id }));
    const machine = machines.get(machineId);
    return session && machine?.online && awaitsMe(session, machine) ? session.turnEndedAt : undefined;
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
