import type { Prisma, PrismaClient } from '@drover/prisma';
import { newId } from '@drover/schemas/ids';
import { Account } from '@drover/schemas/machine';

const FIRST_TEAM = { slug: 'default', name: 'My team' };

/** The team exists before any account does, so that a machine can be enrolled first. */
export async function ensureFirstTeam(db: PrismaClient): Promise<string> {
  const team = await db.organization.upsert({
    where: { slug: FIRST_TEAM.slug },
    create: { id: newId(), ...FIRST_TEAM },
    update: {},
  });
  return team.id;
}

export async function teamOwnerId(db: Prisma.TransactionClient, teamId: string): Promise<string | null> {
  const owner = await db.member.findFirst({
    where: { organizationId: teamId, role: 'owner' },
    orderBy: { createdAt: 'asc' },
  });
  return owner?.userId ?? null;
}

/** A user in the team that they joined first, or nothing if they are in none. */
export async function accountOf(db: PrismaClient, userId: string): Promise<Account | undefined> {
  const member = await db.member.findFirst({
    where: { userId },
    orderBy: { createdAt: 'asc' },
    include: { user: true, organization: true },
  });
  return member
    ? Account.parse({ user: member.user, team: member.organization, role: member.role })
    : undefined;
}
