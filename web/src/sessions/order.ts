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

/** Wider than any two times are apart. */
const GROUP_SPAN = 1e13;

/** Each session is ranked once, and not at every comparison. */
export function byUrgency<T extends Ranked>(sessions: T[]): T[] {
  return sessions
    .map((session) => {
      const group = groupOf(session);
      return { session, rank: GROUPS.indexOf(group) * GROUP_SPAN + WITHIN_GROUP[group](session) };
    })
    .sort((a, b) => a.rank - b.rank || a.session.id.localeCompare(b.session.id))
    .map(({ session }) => session);
}
