import type { Services } from '../services';
import { auditRow } from './audit-log';

/** So that shortening the period of a long log does not hold the database for seconds. */
const ROWS_PER_PASS = 20_000;

/** Deletes what is past its team's period, and says so in the log. The database refuses any other deletion. */
export async function expireAudit({ db, audit }: Pick<Services, 'db' | 'audit'>): Promise<void> {
  for (const { id: teamId } of await db.organization.findMany({
    where: { auditRetentionDays: { not: null } },
  })) {
    const count = await db.$transaction(async (tx) => {
      // Whole days go at once, so that this adds one event a day and not one a minute.
      const deleted = await tx.$executeRaw`
        DELETE FROM audit_event WHERE id IN (
          SELECT id FROM audit_event
          WHERE "teamId" = ${teamId} AND "storedAt" < date_trunc('day', audit_kept_since(${teamId}))
          ORDER BY "storedAt" LIMIT ${ROWS_PER_PASS}
        )`;
      const entry = { teamId, actor: { kind: 'relay' }, action: 'audit.expire' } as const;
      if (deleted > 0)
        await tx.auditEvent.create({ data: auditRow({ ...entry, detail: { count: String(deleted) } }) });
      return deleted;
    });
    if (count > 0) audit.announce(teamId);
  }
}
