import { DAY_MS } from '@drover/schemas/duration';
import { gather } from '../fleet/pace';
import { inBatches } from '../in-batches';
import type { Foundations } from '../services';
import type { NotificationStore } from './store';

const EVENTS_PER_QUERY = 500;

/** Older events are not announced, so a claim that has expired cannot be made again. */
export const NEWS_MS = DAY_MS;
/** Twice that, for a machine whose clock is ahead. */
const KEPT_MS = 2 * NEWS_MS;
/** Once a session has a later event, the earlier one can come only from a replica that was waiting to claim it. */
export const OVERTAKEN_KEPT_MS = 30 * 60_000;

export interface ClaimedEvent {
  eventId: string;
  session: string;
  happenedAt: number;
  /** Whoever is first to make one of these decides that its targets are owed the event. */
  claims: { id: string; targetIds: string[] }[];
}

export interface Attempt {
  eventId: string;
  targetId: string;
  attemptId: string;
}

/** Every step can be repeated, in case the database took it and its answer was lost. */
export function openClaims({ db, fleet }: Pick<Foundations, 'db' | 'fleet'>, store: NotificationStore) {
  return {
    recipientsIn: inBatches(Infinity, async (teamIds: string[]) => {
      // Events that come meanwhile share the next reading, and then their claim.
      await gather(fleet.all().length);
      const read = async (teamId: string) => [teamId, await store.recipients({ teamId })] as const;
      const teams = new Map(await Promise.all([...new Set(teamIds)].map(read)));
      return teamIds.map((teamId) => teams.get(teamId) ?? []);
    }),

    /**
     * Resolves to the ids of the targets that are owed the event, whoever claimed it. After a restart thousands
     * of events come together, and one by one they would keep machines from signing in.
     */
    claim: inBatches(EVENTS_PER_QUERY, async (events: ClaimedEvent[]) => {
      const asked = events.flatMap(({ claims, ...event }) => claims.map((claim) => ({ ...event, ...claim })));
      const owed = await db.$queryRaw<Omit<Attempt, 'attemptId'>[]>`
        WITH asked AS (
          SELECT * FROM jsonb_to_recordset(${JSON.stringify(asked)}::text::jsonb)
            AS r(id text, "eventId" text, session text, "happenedAt" float8, "targetIds" text[])
        ), won AS (
          INSERT INTO notification_claim ("eventId", "claimedAt", session, "happenedAt")
          SELECT id, now() AT TIME ZONE 'UTC', session, "happenedAt" FROM asked ORDER BY id
          ON CONFLICT DO NOTHING RETURNING "eventId" AS id
        ), added AS (
          INSERT INTO notification_delivery ("eventId", "targetId")
          SELECT "eventId", unnest("targetIds") FROM asked JOIN won USING (id)
          ON CONFLICT DO NOTHING RETURNING "eventId", "targetId"
        )
        SELECT * FROM added UNION ALL
        SELECT "eventId", "targetId" FROM notification_delivery
        WHERE "eventId" = ANY(${events.map(({ eventId }) => eventId)}::text[]) AND "attemptId" IS NULL`;
      return events.map(({ eventId }) =>
        owed.flatMap((row) => (row.eventId === eventId ? row.targetId : [])),
      );
    }),

    /** Resolves to false if another attempt has it. From here on it counts as sent. */
    async take({ attemptId, ...delivery }: Attempt): Promise<boolean> {
      const where = { ...delivery, OR: [{ attemptId: null }, { attemptId }] };
      return (await db.notificationDelivery.updateMany({ where, data: { attemptId } })).count === 1;
    },

    /** For an attempt that certainly did not get through. */
    async giveBack(attempt: Attempt): Promise<void> {
      await db.notificationDelivery.updateMany({ where: attempt, data: { attemptId: null } });
    },

    async expire(now: number): Promise<void> {
      await db.notificationClaim.deleteMany({ where: { claimedAt: { lt: new Date(now - KEPT_MS) } } });
      // Later by both clocks, since a machine's can be set back, and replicas can claim out of order.
      await db.$executeRaw`
        DELETE FROM notification_claim WHERE "eventId" = ANY(ARRAY(
          SELECT "eventId" FROM (
            SELECT *, max("happenedAt") OVER (PARTITION BY session ORDER BY "claimedAt" DESC) AS latest
            FROM notification_claim
            WHERE session IS NOT NULL AND "claimedAt" < ${new Date(now - OVERTAKEN_KEPT_MS).toISOString()}::text::timestamp
          ) claim WHERE "happenedAt" < latest
        ))`;
    },
  };
}
