import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Role } from '@drover/schemas/permissions';
import { type Actor, auditRow } from '../../audit/audit-log';
import type { Services } from '../../services';
import { lockTeam } from '../teams';

interface Place {
  teamId: string;
  role: Role;
  /** Who adds them, if they do not add themselves. */
  by?: Actor;
  /** The email of whoever invited them. */
  invitedBy?: string;
}

/** Says where someone goes, or refuses by throwing. What it writes is undone if they cannot join. */
export type Placing = (tx: Prisma.TransactionClient) => Promise<Place>;

/** A team's first member owns it, with the machines and tokens that came before them. */
export async function joinTeam({ audit, db, fleet, people }: Services, userId: string, place: Placing) {
  const joined = await db.$transaction(async (tx) => {
    const { teamId, by, invitedBy, role: offered } = await place(tx);
    await lockTeam(tx, teamId);
    const { name, email } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
    if (await tx.member.findFirst({ where: { organizationId: teamId, userId } })) {
      throw new DroverError('USER_EXISTS', `${email} already has an account in this team.`);
    }
    const isFirst = (await tx.member.count({ where: { organizationId: teamId } })) === 0;
    const role: Role = isFirst ? 'owner' : offered;
    await tx.member.create({ data: { id: newId(), organizationId: teamId, userId, role } });
    if (isFirst) {
      const claim = { where: { teamId, ownerId: null }, data: { ownerId: userId } };
      await tx.machine.updateMany(claim);
      await tx.enrolmentToken.updateMany(claim);
    }
    await tx.auditEvent.create({
      data: auditRow({
        teamId,
        actor: by ?? { kind: 'user', id: userId, name },
        action: invitedBy ? 'invitations.accept' : 'users.add',
        detail: { email, role, ...(invitedBy && { invitedBy }) },
      }),
    });
    return { userId, email, teamId, role };
  });
  await fleet.refresh({ teamId: joined.teamId, ownerId: userId });
  people.announce(joined.teamId, userId);
  audit.announce(joined.teamId);
  return joined;
}
