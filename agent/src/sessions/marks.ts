import { readFile } from 'node:fs/promises';
import { LIMITS } from '@drover/schemas/limits';
import { type SessionDetail, SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import { z } from 'zod';
import { replaceFile } from '../local/replace-file';
import type { SessionFolder } from './store';

const FILE = 'marks.json';
const FORMAT = 1;

/** What people have noted of a session. The daemon keeps it beside the record, which a host may be writing. */
const Marks = SessionSummary.pick({ turnEndedAt: true, seenBy: true, archivedAt: true }).extend({
  /** It is kept as if it had ended then. */
  unarchivedAt: z.number().optional(),
});
export type Marks = z.infer<typeof Marks>;

const StoredMarks = Marks.extend({ format: z.literal(FORMAT) });

/** A missing or damaged file is no marks: the session shows as unread and not archived. */
export async function readMarks(folder: SessionFolder): Promise<Marks> {
  try {
    return StoredMarks.parse(JSON.parse(await readFile(folder.pathOf(FILE), 'utf8')));
  } catch (error) {
    // It may have been archived, so its age must not get it deleted at once.
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? {} : { unarchivedAt: Date.now() };
  }
}

export function writeMarks(folder: SessionFolder, marks: Marks): Promise<void> {
  return replaceFile(folder.pathOf(FILE), JSON.stringify({ ...marks, format: FORMAT }));
}

/** Marks lapse by themselves: a later turn has been seen by nobody, and resuming takes it out of the archive. */
export function withMarks(session: SessionDetail, marks: Marks = {}): SessionDetail {
  const turnEndedAt = session.turnEndedAt ?? marks.turnEndedAt;
  const isArchived = hasEnded(session.status) && (marks.archivedAt ?? -1) >= session.statusSince;
  return {
    ...session,
    turnEndedAt,
    seenBy: turnEndedAt === marks.turnEndedAt ? marks.seenBy : undefined,
    archivedAt: isArchived ? marks.archivedAt : undefined,
  };
}

/** Each person has a mark of their own, because only the relay knows who owns a session that was handed over. */
export function seenBy(session: SessionDetail, personId: string): Marks {
  const others = session.seenBy?.filter((id) => id !== personId) ?? [];
  return { turnEndedAt: session.turnEndedAt, seenBy: [...others, personId].slice(-LIMITS.seenBy) };
}
