import { ownsSession } from './driving';
import type { MachineView } from './machine';
import type { SessionSummary } from './session';

/** Whether a finished turn waits for this person. Give it the fleet's copy, which knows of a hand-over. */
export function isUnread(session: SessionSummary, userId: string, machine?: MachineView): boolean {
  const { turnEndedAt, seenBy, archivedAt } = session;
  if (turnEndedAt === undefined || archivedAt !== undefined) return false;
  return ownsSession(userId, session, { ownerId: machine?.owner?.id ?? null }) && !seenBy?.includes(userId);
}
