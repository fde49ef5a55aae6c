import type { PrismaClient } from '@drover/prisma';
import { type SessionUsage, TOKEN_METRICS, type UsageFigures, type UsageSlice } from '@drover/schemas/usage';
import { namePeople } from './people';

/** The relay's copy of one session's usage. */
export function storedUsage(
  db: PrismaClient,
  ids: { machineId: string; sessionId: string },
): Promise<SessionUsage | null> {
  return db.$transaction(
    async (tx) => {
      const row = await tx.usageSession.findUnique({
        where: { machineId_sessionId: ids },
        include: { slices: { orderBy: { position: 'asc' } } },
      });
      if (!row) return null;
      const slices = row.slices.map(({ at, model, cost, currency, ...tokens }) => {
        const slice: UsageSlice = { at: Number(at), ...(model !== null && { model }) };
        for (const metric of TOKEN_METRICS) if (tokens[metric] !== null) slice[metric] = tokens[metric];
        if (cost !== null && currency !== null) slice.cost = { amount: cost, currency };
        return slice;
      });
      return {
        sessionId: row.sessionId,
        revision: Number(row.revision),
        title: row.title,
        provider: { type: row.providerType, name: row.providerName },
        owner: (await namePeople(tx, [row.person]))(row.person),
        createdAt: Number(row.createdAt),
        ...(row.endedAt !== null && { endedAt: Number(row.endedAt) }),
        totals: row.totals as UsageFigures,
        slices,
        ...(row.note !== null && { note: row.note }),
      };
    },
    { isolationLevel: 'RepeatableRead' },
  );
}
