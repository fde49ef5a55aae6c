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

export async function loadDecisions(db: PrismaClient, where?: Prisma.SessionDrivingWhereInput) {
  const rows = await db.sessionDriving.findMany({ where });
  return rows.map(({ decided, ...row }) => ({ ...row, decided: decided as unknown as Decided }));
}

/** Resolves to false, and changes nothing, if what is stored is no longer `before`. */
export async function saveDecision(
  db: PrismaClient,
  key: { machineId: string; sessionId: string },
  { before, after }: { before: Decided | undefined; after: Decided },
): Promise<boolean> {
  const decided: Prisma.InputJsonObject = storable(after);
  const { count } = await (before
    ? db.sessionDriving.updateMany({ where: { ...key, decided: { equals: before } }, data: { decided } })
    : db.sessionDriving.createMany({ data: { ...key, decided }, skipDuplicates: true }));
  return count === 1;
}
