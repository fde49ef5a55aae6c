import type { NotificationEvent } from '@drover/schemas/notifications';
import type { SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';

/** A session, or a turn, that had already ended when the relay first heard of the session is news only for this long. */
const FRESH_MS = 10 * 60_000;

export interface SessionEvent {
  type: NotificationEvent;
  /** Made only of what the machine said, so that it is the same however often and wherever that is heard. */
  key: string;
  at: number;
}

/** What has to be remembered of a session to tell what its next summary means. */
export interface Progress {
  session: Pick<SessionSummary, 'pid' | 'status' | 'statusSince'>;
  inTurn: boolean;
  /** The event that its present state stands for. */
  event?: SessionEvent;
}

function endingOf(session: SessionSummary): SessionEvent | undefined {
  const { status, statusNote = '', exitCode, reasonCode, pid, statusSince } = session;
  // The note is all that tells a person's stop from the host's own, in every version of the daemon.
  if (statusNote.startsWith('Stopped by ')) return undefined;
  const isClean = status === 'exited' && exitCode === 0 && !reasonCode && !statusNote.startsWith('Stopped ');
  return { type: isClean ? 'finished' : 'failed', key: `ended ${pid}`, at: statusSince };
}

/** Whether it became idle by ending a turn, of which the relay may have seen nothing. */
function followsTurn(before: Progress | undefined, { turnEndedAt, statusSince }: SessionSummary): boolean {
  if (before?.inTurn) return true;
  // An older host does not say, so being idle anew is taken for a turn.
  return turnEndedAt === undefined ? before?.session.status === 'idle' : turnEndedAt >= statusSince;
}

function turnEndOf(before: Progress | undefined, session: SessionSummary): SessionEvent | undefined {
  const { statusSince, interrupted } = session;
  if (before?.session.status === 'idle' && before.session.statusSince === statusSince) return before.event;
  if (interrupted || !followsTurn(before, session)) return undefined;
  return { type: 'finished', key: `turn ${statusSince}`, at: statusSince };
}

export function advance(known: Progress | undefined, session: SessionSummary, now: number): Progress {
  const { pid, status, statusSince, dialog } = session;
  // A resumed session is a new program.
  const before = known?.session.pid === pid ? known : undefined;
  const works = status === 'generating' || dialog?.kind === 'permission';
  const next = {
    session: { pid, status, statusSince },
    inTurn: status !== 'idle' && (works || Boolean(before?.inTurn)),
  };
  const isNews = before || now - statusSince < FRESH_MS;

  if (hasEnded(status)) {
    if (before && hasEnded(before.session.status)) return before;
    return isNews ? { ...next, event: endingOf(session) } : next;
  }
  if (dialog && !dialog.answered) {
    return { ...next, event: { type: 'needsYou', key: `dialog ${dialog.id}`, at: dialog.openedAt } };
  }
  return isNews && status === 'idle' ? { ...next, event: turnEndOf(before, session) } : next;
}
