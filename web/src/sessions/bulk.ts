import { reasonOf } from '@drover/schemas/errors';
import { hasEnded } from '@drover/schemas/status';
import { Archive, ArchiveRestore, CheckCheck, CircleStop, type LucideIcon, Trash2 } from 'lucide-react';
import pLimit from 'p-limit';
import type { Action } from '../account/account';
import { machineClient } from '../relay/clients';
import type { ListedSession } from './unread';

/** Stopping can take seconds, and a socket has a limited number of calls open. */
const AT_ONCE = 16;

export interface BulkAction {
  verb: string;
  /** As in "2 sessions were not stopped". */
  done: string;
  icon: LucideIcon;
  rule: Action;
  /** Whether it ends the sessions that are running, and so must be confirmed for those. */
  ends?: boolean;
  /** Whether it cannot be undone, and so must always be confirmed. */
  deletes?: boolean;
  appliesTo(session: ListedSession): boolean;
  run(session: ListedSession): Promise<unknown>;
}

export interface Failure {
  session: ListedSession;
  message: string;
}

export const isRunning = ({ status }: ListedSession) => !hasEnded(status);
const sessionsOn = ({ machineId }: ListedSession) => machineClient(machineId).sessions;

export const BULK_ACTIONS = {
  read: {
    verb: 'Mark read',
    done: 'marked read',
    icon: CheckCheck,
    rule: 'sessions.markRead',
    appliesTo: ({ unread }) => Boolean(unread),
    run: (session) =>
      sessionsOn(session).markRead.mutate({ sessionId: session.id, turnEndedAt: session.turnEndedAt ?? 0 }),
  },
  stop: {
    verb: 'Stop',
    done: 'stopped',
    icon: CircleStop,
    rule: 'sessions.stop',
    ends: true,
    appliesTo: isRunning,
    run: (session) => sessionsOn(session).stop.mutate({ sessionId: session.id }),
  },
  archive: {
    verb: 'Archive',
    done: 'archived',
    icon: Archive,
    rule: 'sessions.archive',
    ends: true,
    appliesTo: ({ archivedAt }) => !archivedAt,
    async run(session) {
      // As it was when the person confirmed. One that has been resumed since is refused, not stopped.
      if (isRunning(session)) await sessionsOn(session).stop.mutate({ sessionId: session.id });
      await sessionsOn(session).archive.mutate({ sessionId: session.id });
    },
  },
  unarchive: {
    verb: 'Unarchive',
    done: 'unarchived',
    icon: ArchiveRestore,
    rule: 'sessions.unarchive',
    appliesTo: ({ archivedAt }) => Boolean(archivedAt),
    run: (session) => sessionsOn(session).unarchive.mutate({ sessionId: session.id }),
  },
  remove: {
    verb: 'Remove',
    done: 'removed',
    icon: Trash2,
    rule: 'sessions.remove',
    deletes: true,
    appliesTo: ({ archivedAt }) => Boolean(archivedAt),
    run: (session) => sessionsOn(session).remove.mutate({ sessionId: session.id }),
  },
} satisfies Record<string, BulkAction>;

/** Why this person may not do it to that session, if they may not. */
export type Refusal = (action: BulkAction, session: ListedSession) => string | undefined;

/** Tries every session, whatever becomes of the others. A refused one is left alone: an admin could stop it but not archive it. */
export async function runOnEach(
  action: BulkAction,
  sessions: ListedSession[],
  refusal: Refusal,
): Promise<Failure[]> {
  const failures = await pLimit(AT_ONCE).map(sessions, async (session): Promise<Failure[]> => {
    const refused = refusal(action, session);
    if (refused) return [{ session, message: refused }];
    return action.run(session).then(
      () => [],
      (error) => [{ session, message: reasonOf(error).message }],
    );
  });
  return failures.flat();
}
