import type { SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';

export const GROUPS = ['waiting', 'running', 'ended'] as const;
export type Group = (typeof GROUPS)[number];

export function needsPerson(session: SessionSummary): boolean {
  return session.status === 'approval' && !session.dialog?.answered;
}

export function groupOf(session: SessionSummary): Group {
  if (needsPerson(session)) return 'waiting';
  return hasEnded(session.status) ? 'ended' : 'running';
}

/** The longest wait comes first. Running sessions go by age, so that rows stay put while they work. */
const WITHIN_GROUP: Record<Group, (session: SessionSummary) => number> = {
  waiting: (session) => session.statusSince,
  running: (session) => -session.createdAt,
  ended: (session) => -session.statusSince,
};

export function byUrgency(a: SessionSummary, b: SessionSummary): number {
  const rank = WITHIN_GROUP[groupOf(a)];
  return (
    GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)) || rank(a) - rank(b) || a.id.localeCompare(b.id)
  );
}
