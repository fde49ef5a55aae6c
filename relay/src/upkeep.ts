import { DAY_MS } from '@drover/schemas/duration';
import { expireAudit } from './audit/retention';
import type { Services } from './services';

export const UPKEEP_EVERY_MS = 60_000;

/** Kept for a while, so that a late user is told that their token expired and not that it is unknown. */
const EXPIRED_TOKENS_KEPT_MS = 30 * DAY_MS;

/** Removes what has expired. */
export async function upkeep(
  { db, audit, deviceCodes, fleet, history, notifications, usage }: Services,
  now = Date.now(),
): Promise<void> {
  await fleet.upkeep(now);
  await deviceCodes.expire(now);
  await history.expire(now);
  await usage.expire(now);
  await expireAudit({ db, audit });
  await notifications.expire(now);
  const longExpired = { where: { expiresAt: { lt: new Date(now - EXPIRED_TOKENS_KEPT_MS) } } };
  await db.enrolmentToken.deleteMany(longExpired);
  await db.setupToken.deleteMany(longExpired);
  await db.invitation.deleteMany(longExpired);
  await db.apikey.deleteMany(longExpired);
  await db.rateLimit.deleteMany({ where: { expire: { lt: now } } });
  await db.session.deleteMany({ where: { expiresAt: { lt: new Date(now) } } });
}
