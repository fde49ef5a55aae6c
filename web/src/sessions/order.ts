import type { SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';

export const GROUPS = ['waiting', 'unread', 'running', 'ended', 'archived'] as const;
export type Group = (typeof GROUPS)[number];

export const GROUP_NAMES: Record<Group, string> = {
  waiting: 'Needs you',
  unread: 'Unread',
  running: 'Running',
  ended: 'Ended',
  archived: 'Archived',
};

/** `unread` depends on who is looking, so a list adds it. */
type Ranked = SessionSummary & { unread?: boolean };

export function needsPerson(session: SessionSummary): boolean {
  return session.status === 'approval' && !session.dialog?.answered;
}

export function groupOf(session: Ranked): Group {
  if (needsPerson(session)) return 'waiting';
  if (session.unread) return 'unread';
  if (session.archivedAt) return 'archived';
  return hasEnded(session.status) ? 'ended' : 'running';
}

/** The longest wait comes first. Running sessions go by age, so that rows stay put while they work. */
const WITHIN_GROUP: Record<Group, (session: SessionSummary) => number> = {
  waiting: (session) => session.statusSince,
  unread: (session) => session.turnEndedAt ?? 0,
  running: (session) => -session.createdAt,
  ended: (session) => -session.statusSince,
  archived: (session) => -(session.archivedAt ?? 0),
};

export function byUrgency(a: Ranked, b: Ranked): number {
  const rank = WITHIN_GROUP[groupOf(a)];
  return (
    GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)) || rank(a) - rank(b) || a.id.localeCompare(b.id)
  );
}
