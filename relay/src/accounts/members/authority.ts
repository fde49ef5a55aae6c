import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Person, Role } from '@drover/schemas/permissions';
import { aRole, reaches } from '@drover/schemas/roles';
import type { Member } from '../../fleet/machine';
import type { CallContext } from '../../people/access';
import { lockTeam } from '../teams';

export function requireRole({ role }: Person, least: Role, deed: string): void {
  if (!reaches(role, least))
    throw new DroverError('FORBIDDEN', `Your role is ${role}, so you cannot ${deed}.`);
}

/** Someone whom the caller may manage, which is nobody above them. */
export async function findManaged(tx: Prisma.TransactionClient, caller: Member, email: string) {
  const row = await tx.member.findFirst({ where: { organizationId: caller.teamId, user: { email } } });
  if (!row) throw new DroverError('USER_NOT_FOUND', `${email} is not in this team.`);
  const role = row.role as Role;
  requireRole(caller, role, `take anything from ${aRole(role)}`);
  return row;
}

/**
 * A transaction in which the caller still has the role that their socket was given. Without it, two people
 * could remove each other, or someone could make a link in the moment that they are removed.
 */
export function asMember<T>(
  { db, connection: { member } }: CallContext,
  act: (tx: Prisma.TransactionClient) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => {
    await lockTeam(tx, member.teamId);
    const row = await tx.member.findFirst({
      where: { organizationId: member.teamId, userId: member.userId },
    });
    if (!row || !reaches(row.role as Role, member.role)) {
      throw new DroverError('FORBIDDEN', 'Your place in this team has just changed. Connect again.');
    }
    return act(tx);
  });
}
