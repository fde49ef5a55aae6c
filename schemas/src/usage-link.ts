/**
 * How usage reaches the relay, which calls these on a daemon's link:
 *
 *   announceUsage  subscription  → UsageRevisions: every session on record, then those that change
 *   readUsage      query         UsageRequests → UsageAnswers
 *
 * The relay asks for what differs from its copy, and asks again only once that is stored.
 */
import { z } from 'zod';
import { Id } from './fields';
import { MAX_SLICES, SessionUsage } from './usage';

export const REVISIONS_PER_BATCH = 1000;
export const SESSIONS_PER_READ = 200;

export const UsageRevisions = z
  .array(SessionUsage.pick({ sessionId: true, revision: true }))
  .max(REVISIONS_PER_BATCH);
export type UsageRevisions = z.infer<typeof UsageRevisions>;

const SliceCount = z.number().int().min(0).max(MAX_SLICES);

/** Stands for a session's first `count` slices. Only its machine reads the digest. */
export const SliceMark = z.object({ count: SliceCount, digest: z.string().regex(/^[\w-]{1,64}$/) });
export type SliceMark = z.infer<typeof SliceMark>;

export const UsageRequests = z
  .array(z.object({ sessionId: Id, held: SliceMark.optional() }))
  .max(SESSIONS_PER_READ);
export type UsageRequests = z.infer<typeof UsageRequests>;

/** A whole revision, apart from the first `kept` slices, which the relay holds already. */
export const UsageUpdate = z.object({
  usage: SessionUsage,
  kept: SliceCount,
  /** What to send as `held` next time. */
  mark: SliceMark,
});
export type UsageUpdate = z.infer<typeof UsageUpdate>;

/** For the first requests, in order: as many as hold `MAX_SLICES` between them. Null if it is not on record. */
export type UsageAnswers = (UsageUpdate | null)[];
