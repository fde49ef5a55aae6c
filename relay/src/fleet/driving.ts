import type { Prisma, PrismaClient } from '@drover/prisma';
import type { Driving } from '@drover/schemas/driving';
import type { SessionSummary } from '@drover/schemas/session';
import { storable } from '../storable';

/** What people have decided about a session. Its machine knows nothing of it. */
export type Decided = Pick<Driving, 'owner' | 'drivers'>;

export type HeldSession = SessionSummary & Driving;

/** A session as its machine told of it. */
export function asReported({ drivers: _, startedBy, ...session }: HeldSession): SessionSummary {
  return { ...session, owner: startedBy ?? session.owner };
}

export function overlaid(held: HeldSession, decided: Decided | undefined): HeldSession {
  if (!decided) return held;
  const session = asReported(held);
  const { kind, id } = session.owner;
  const changedHands = kind !== decided.owner.kind || id !== decided.owner.id;
  return { ...session, ...decided, ...(changedHands && { startedBy: session.owner }) };
}

export async function loadDecisions(db: PrismaClient) {
  const rows = await db.sessionDriving.findMany();
  return rows.map(({ decided, ...row }) => ({ ...row, decided: decided as unknown as Decided }));
}

export async function saveDecision(
  db: PrismaClient,
  key: { machineId: string; sessionId: string },
  decision: Decided,
): Promise<void> {
  const decided: Prisma.InputJsonObject = storable(decision);
  await db.sessionDriving.upsert({
    where: { machineId_sessionId: key },
    create: { ...key, decided },
    update: { decided },
  });
}
