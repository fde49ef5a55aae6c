import type { Account, FleetSession, MachineView } from '@drover/schemas/machine';
import { isUnread } from '@drover/schemas/unread';
import { useEffect, useSyncExternalStore } from 'react';
import { denial, useAccount } from '../account/account';
import { onVisibilityChange } from '../browser/visibility';
import { derived } from '../fleet/derived';
import { type Fleet, type SessionAddress, sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { untilConfirmed } from '../relay/retry';
import { byUrgency } from './order';

export type ListedSession = FleetSession & { unread?: boolean };

/** Nothing is unread for someone who has become a viewer, as they could never mark it read. */
function unreadFor(account: Account): (session: FleetSession, machine: MachineView | undefined) => boolean {
  const mayMark = !denial(account, 'sessions.markRead');
  return (session, machine) => mayMark && isUnread(session, account.user.id, machine);
}

const asUnread = derived((session: FleetSession): ListedSession => ({ ...session, unread: true }));

function listedFor(account: Account, machines: Fleet['machines']): (session: FleetSession) => ListedSession {
  const awaitsMe = unreadFor(account);
  return (session) => (awaitsMe(session, machines.get(session.machineId)) ? asUnread(session) : session);
}

/** Gives a session as this person's lists show it. Only an unread one is copied. */
export function useListed(): (session: FleetSession) => ListedSession {
  return listedFor(
    useAccount(),
    useFleet((fleet) => fleet.machines),
  );
}

const rankedFor = derived((account: Account) =>
  derived(({ sessions, machines }: Fleet) =>
    byUrgency([...sessions.values()].map(listedFor(account, machines))),
  ),
);

/** Every session as this person's lists show it, the most urgent first. All the lists on a page share one sorting. */
export function useRankedSessions(): ListedSession[] {
  return useFleet(rankedFor(useAccount()));
}

/** Marks each finished turn as read while its owner has the page in view. The fleet's copy says who that is. */
export function useMarkRead({ machineId, id }: SessionAddress): void {
  const awaitsMe = unreadFor(useAccount());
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
