import type { PrismaClient } from '@drover/prisma';
import { inBatches } from '../in-batches';
import type { NotificationStore } from './store';

const EVENTS_PER_QUERY = 500;

/** After a restart thousands of events come together, and one by one they would keep machines from signing in. */
export function openClaims(db: PrismaClient, store: NotificationStore) {
  return {
    recipientsIn: inBatches(Infinity, async (teamIds: string[]) => {
      const read = async (teamId: string) => [teamId, await store.recipients({ teamId })] as const;
      const teams = new Map(await Promise.all([...new Set(teamIds)].map(read)));
      return teamIds.map((teamId) => teams.get(teamId) ?? []);
    }),

    /** Resolves to how many of the ids nobody had claimed. */
    take: inBatches(EVENTS_PER_QUERY, async (claims: string[][]) => {
      const rows = await db.$queryRaw<{ eventId: string }[]>`
        INSERT INTO notification_claim ("eventId", "claimedAt")
        SELECT unnest(${claims.flat().sort()}::text[]), now() AT TIME ZONE 'UTC'
        ON CONFLICT DO NOTHING RETURNING "eventId"`;
      const won = new Set(rows.map(({ eventId }) => eventId));
      return claims.map((ids) => ids.filter((id) => won.delete(id)).length);
    }),
  };
}
