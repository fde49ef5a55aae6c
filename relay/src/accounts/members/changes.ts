import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { permits, RELAY_RULES, type Role } from '@drover/schemas/permissions';
import { aRole, reaches, rolesUpTo } from '@drover/schemas/roles';
import type { SharedMachines } from '@drover/schemas/team';
import { auditRow } from '../../audit/audit-log';
import { readerOf } from '../../audit/place';
import type { CallContext } from '../../people/access';
import { endInvitations } from '../invitations/invitations';
import { endKeys } from '../keys/keys';
import { teamOwnerId } from '../teams';
import { asMember, findManaged, requireRole } from './authority';
import { releaseSessions } from './sessions';

type Tx = Prisma.TransactionClient;

async function requireOwner(tx: Tx, teamId: string): Promise<string> {
  const ownerId = await teamOwnerId(tx, teamId);
  if (ownerId) return ownerId;
  throw new DroverError('LAST_OWNER', 'A team needs an owner. Make someone else an owner first.');
}

/** Takes back the links and tokens that someone made and could no longer make. */
async function endGrants(tx: Tx, ctx: CallContext, { userId, role }: { userId: string; role: Role }) {
  const { member, caller } = ctx.connection;
  const may = (path: keyof typeof RELAY_RULES) => permits(RELAY_RULES[path], { userId, role });
  const grantable = may('invitations.create') ? rolesUpTo(role) : [];
  const where = { organizationId: member.teamId, inviterId: userId, role: { notIn: grantable } };
  await endInvitations(tx, where, caller);
  if (may('enrolment.create')) return;
  await tx.enrolmentToken.deleteMany({ where: { teamId: member.teamId, ownerId: userId, usedAt: null } });
}

/** Applies a stored change to what the relay holds in memory. */
async function takeEffect(ctx: CallContext, userId: string, mayDrive: boolean): Promise<void> {
  const { people, connection } = ctx;
  if (!mayDrive) {
    // Their sockets do not wait for their sessions, unless one of them is owed the reply.
    if (userId !== connection.member.userId) await people.recheck();
    await releaseSessions(ctx, userId);
  }
  await people.recheck(connection);
  people.announce(connection.member.teamId, userId);
}

export async function setRole(
  ctx: CallContext,
  { email, role }: { email: string; role: Role },
): Promise<void> {
  const { member } = ctx.connection;
  requireRole(member, role, `make someone ${aRole(role)}`);
  const userId = await asMember(ctx, async (tx) => {
    const { id, userId } = await findManaged(tx, member, email);
    await tx.member.update({ where: { id }, data: { role } });
    await requireOwner(tx, member.teamId);
    await endGrants(tx, ctx, { userId, role });
    return userId;
  });
  await takeEffect(ctx, userId, reaches(role, 'member'));
}

interface Removal {
  email: string;
  sharedMachines: SharedMachines;
}

/** A private machine would be left with nobody who can see it, so it is always revoked. */
async function settleMachines(tx: Tx, ctx: CallContext, from: Removal & { userId: string }) {
  const { member, caller: actor } = ctx.connection;
  const { teamId } = member;
  const heirId = await requireOwner(tx, teamId);
  const machines = await tx.machine.findMany({
    where: { teamId, ownerId: from.userId, revokedAt: null },
    orderBy: { id: 'asc' },
  });
  for (const { id, name, visibility } of machines) {
    const kept = visibility === 'shared' && from.sharedMachines === 'keep';
    const data = kept ? { ownerId: heirId } : { revokedAt: new Date(), nameKey: null };
    await tx.machine.update({ where: { id }, data });
    if (!kept) await tx.closedDialog.deleteMany({ where: { machineId: id } });
    const action = kept ? 'machines.inherit' : 'machines.revoke';
    const detail = { email: from.email, ...(visibility === 'shared' && { name }) };
    const place = {
      machineId: id,
      machineName: name,
      privateTo: readerOf({ visibility, ownerId: from.userId }),
    };
    await tx.auditEvent.create({ data: auditRow({ teamId, actor, action, ...place, detail }) });
  }
  return machines.map(({ id }) => id);
}

/** Their account stays, with their other teams. */
export async function removeMember(ctx: CallContext, removal: Removal): Promise<void> {
  const { member, caller } = ctx.connection;
  const { teamId } = member;
  const { userId, machineIds } = await asMember(ctx, async (tx) => {
    const { id, userId } = await findManaged(tx, member, removal.email);
    await endKeys(tx, { teamId, referenceId: userId }, caller);
    await endGrants(tx, ctx, { userId, role: 'viewer' });
    await tx.member.delete({ where: { id } });
    return { userId, machineIds: await settleMachines(tx, ctx, { ...removal, userId }) };
  });
  await ctx.fleet.refresh({ id: { in: machineIds } });
  await takeEffect(ctx, userId, false);
}
