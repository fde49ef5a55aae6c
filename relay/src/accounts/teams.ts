import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { Account } from '@drover/schemas/machine';
import type { Role } from '@drover/schemas/permissions';
import type { Membership } from '@drover/schemas/team';
import { storable } from '../storable';

const FIRST_TEAM = { slug: 'default', name: 'My team' };

/** The team exists before any account does, so that a machine can be enrolled first. */
export async function ensureFirstTeam(db: PrismaClient): Promise<string> {
  await db.organization.createMany({ data: { id: newId(), ...FIRST_TEAM }, skipDuplicates: true });
  return (await db.organization.findUniqueOrThrow({ where: { slug: FIRST_TEAM.slug } })).id;
}

async function teamsCalled(db: Prisma.TransactionClient, nameOrId: string) {
  const fold = (text: string) => text.trim().normalize().toLowerCase();
  const teams = await db.organization.findMany({ select: { id: true, name: true } });
  // An owner can rename their team to anything, so a name never hides an id.
  const byId = teams.filter(({ id }) => id === fold(nameOrId));
  return byId.length > 0 ? byId : teams.filter(({ name }) => fold(name) === fold(nameOrId));
}

export async function findTeam(db: Prisma.TransactionClient, nameOrId: string) {
  const [team, other] = await teamsCalled(db, nameOrId);
  if (team && !other) return team;
  const problem = team ? 'Several teams are' : 'No team is';
  throw new DroverError('TEAM_NOT_FOUND', `${problem} named "${nameOrId}". Use an id from "team list".`);
}

export async function addTeam(tx: Prisma.TransactionClient, name: string) {
  if ((await teamsCalled(tx, name)).length > 0) {
    throw new DroverError('NAME_TAKEN', `There is already a team named "${name}". Choose another name.`);
  }
  const id = newId();
  return tx.organization.create({
    data: { id, slug: id, name: storable(name) },
    select: { id: true, name: true },
  });
}

/** Makes changes to a team's people take turns, until the transaction ends. */
export async function lockTeam(tx: Prisma.TransactionClient, teamId: string): Promise<void> {
  await tx.$queryRaw`SELECT id FROM organization WHERE id = ${teamId} FOR NO KEY UPDATE`;
}

export async function teamOwnerId(db: Prisma.TransactionClient, teamId: string): Promise<string | null> {
  const owner = await db.member.findFirst({
    where: { organizationId: teamId, role: 'owner' },
    orderBy: { createdAt: 'asc' },
  });
  return owner?.userId ?? null;
}

/** In the order in which they were joined. */
export async function teamsOf(db: Prisma.TransactionClient, userId: string): Promise<Membership[]> {
  const rows = await db.member.findMany({
    where: { userId },
    orderBy: { createdAt: 'asc' },
    include: { organization: true },
  });
  return rows.map(({ organization: { id, name }, role }) => ({ id, name, role: role as Role }));
}

/** A user in a team, by default the first that they joined, or nothing if they are not in it. */
export async function accountOf(
  db: PrismaClient,
  userId: string,
  teamId?: string,
): Promise<Account | undefined> {
  const member = await db.member.findFirst({
    where: { userId, organizationId: storable(teamId) },
    orderBy: { createdAt: 'asc' },
    include: { user: true, organization: true },
  });
  if (!member) return undefined;
  const { user, organization, role } = member;
  const team = { ...organization, isFirst: organization.slug === FIRST_TEAM.slug };
  return Account.parse({ user, team, role });
}
