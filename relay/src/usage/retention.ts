import type { Prisma } from '@drover/prisma';
import { DAY_MS } from '@drover/schemas/duration';

/** Thirteen months, so that a month can be compared with the same one a year before. */
export const USAGE_KEPT_MS = 400 * DAY_MS;

export interface Quota {
  sessions: number;
  slices: number;
}
export const MACHINE_QUOTA: Quota = { sessions: 20_000, slices: 250_000 };

/** Drops the sessions that have been quiet for longest, until the machine is within its quota. */
export function enforceQuota(tx: Prisma.TransactionClient, machineId: string, quota: Quota): Promise<number> {
  return tx.$executeRaw`
    DELETE FROM usage_session WHERE key IN (
      SELECT key FROM (
        SELECT key, count(*) OVER newer AS sessions, sum("sliceCount") OVER newer AS slices
        FROM usage_session WHERE "machineId" = ${machineId}
        WINDOW newer AS (ORDER BY "activeAt" DESC, key DESC)
      ) counted WHERE sessions > ${quota.sessions} OR slices > ${quota.slices}
    )`;
}

/** A revoked machine's usage goes with it: enrolled again, it would report the same sessions a second time. */
export async function expireUsage(db: Prisma.TransactionClient, now: number): Promise<void> {
  await db.usageSession.deleteMany({ where: { activeAt: { lt: now - USAGE_KEPT_MS } } });
  await db.usageSession.deleteMany({ where: { machine: { revokedAt: { not: null } } } });
}
