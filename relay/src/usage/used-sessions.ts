import type { PrismaClient } from '@drover/prisma';
import type { UsedSession } from '@drover/schemas/usage-report';
import type { Machine } from '../fleet/machine';
import { namePeople } from './people';

/** Describes sessions by their keys. One that has expired meanwhile is left out. */
export async function usedSessions(
  db: PrismaClient,
  machines: Machine[],
  keys: number[],
): Promise<Map<number, UsedSession>> {
  const rows = await db.usageSession.findMany({
    where: { key: { in: [...new Set(keys)] } },
    omit: { totals: true, mark: true },
  });
  const ownerOf = await namePeople(
    db,
    rows.map(({ person }) => person),
  );
  const names = new Map(machines.map(({ id, settings }) => [id, settings.name]));
  return new Map(
    rows.map((row) => [
      Number(row.key),
      {
        sessionId: row.sessionId,
        title: row.title,
        machine: { id: row.machineId, name: names.get(row.machineId) ?? '' },
        provider: { type: row.providerType, name: row.providerName },
        owner: ownerOf(row.person),
        createdAt: Number(row.createdAt),
        ...(row.note !== null && { note: row.note }),
      },
    ]),
  );
}
