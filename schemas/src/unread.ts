import type { MachineView } from './machine';
import type { SessionSummary } from './session';

/** Whether a finished turn waits for this person. One started on the machine itself waits for the machine's owner. */
export function isUnread(session: SessionSummary, userId: string, machine?: MachineView): boolean {
  const { owner, turnEndedAt, seenBy, archivedAt } = session;
  if (turnEndedAt === undefined || archivedAt !== undefined) return false;
  return (owner.kind === 'local' ? machine?.owner?.id : owner.id) === userId && !seenBy?.includes(userId);
}
