import type { PrismaClient } from '@drover/prisma';
import type { SessionUsage, UsageFigures } from '@drover/schemas/usage';
import { figuresOf } from './figures';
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
      const slices = row.slices.map(({ at, model, ...figures }) => ({
        at: Number(at),
        ...(model !== null && { model }),
        ...figuresOf(figures),
      }));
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
