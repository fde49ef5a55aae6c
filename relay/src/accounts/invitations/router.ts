import { DAY_MS } from '@drover/schemas/duration';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { ROLES, type Role } from '@drover/schemas/permissions';
import { aRole } from '@drover/schemas/roles';
import type { Invitation } from '@drover/schemas/team';
import { z } from 'zod';
import type { CallContext } from '../../people/access';
import { procedure, router } from '../../people/trpc';
import { newToken } from '../../tokens';
import { asMember, requireRole } from '../members/authority';
import { Email } from '../users';
import { endInvitations } from './invitations';

const MAX_PENDING = 200;

const NewInvitation = z.object({
  role: z.enum(ROLES),
  /** Without one, anyone with the link may use it. */
  email: Email.optional(),
  days: z.number().int().min(1).max(30).default(7),
});

async function listInvitations({ db, connection }: CallContext): Promise<Invitation[]> {
  const rows = await db.invitation.findMany({
    where: { organizationId: connection.member.teamId, status: 'pending' },
    include: { user: true },
    orderBy: { createdAt: 'desc' },
  });
  return rows.map((row) => ({
    invitationId: row.id,
    role: row.role as Role,
    email: row.email,
    invitedBy: row.user.name,
    createdAt: row.createdAt.getTime(),
    expiresAt: row.expiresAt.getTime(),
  }));
}

async function invite(ctx: CallContext, { role, email, days }: z.infer<typeof NewInvitation>) {
  const { member, credential, relayUrl } = ctx.connection;
  const organizationId = member.teamId;
  requireRole(member, role, `invite ${aRole(role)}`);
  const { token, hash: tokenHash } = newToken('invitation');
  const id = newId();
  const expiresAt = Math.min(Date.now() + days * DAY_MS, credential.expiresAt?.getTime() ?? Infinity);
  await asMember(ctx, async (tx) => {
    if (email && (await tx.member.findFirst({ where: { organizationId, user: { email } } }))) {
      throw new DroverError('USER_EXISTS', `${email} is already in this team.`);
    }
    if ((await tx.invitation.count({ where: { organizationId, status: 'pending' } })) >= MAX_PENDING) {
      throw new DroverError('LIMIT_EXCEEDED', `${MAX_PENDING} invitations are unused. Revoke one first.`);
    }
    const terms = { role, email, expiresAt: new Date(expiresAt) };
    await tx.invitation.create({
      data: { id, organizationId, inviterId: member.userId, tokenHash, ...terms },
    });
  });
  ctx.people.announce(organizationId);
  // After "#", the token reaches no proxy's log.
  return { invitationId: id, url: `${relayUrl}/invite#${token}`, expiresAt };
}

export const invitationsRouter = router({
  list: procedure.query(({ ctx }) => listInvitations(ctx)),

  watch: procedure.subscription(({ ctx, signal }) =>
    ctx.people.watch(ctx.connection.member.teamId, () => listInvitations(ctx), signal),
  ),

  create: procedure.input(NewInvitation).mutation(({ ctx, input }) => invite(ctx, input)),

  revoke: procedure.input(z.object({ invitationId: z.string() })).mutation(async ({ ctx, input }) => {
    const { member, caller } = ctx.connection;
    const found = (await listInvitations(ctx)).find(
      ({ invitationId }) => invitationId === input.invitationId,
    );
    if (!found) throw new DroverError('NOT_FOUND', 'That invitation has been used or revoked already.');
    requireRole(member, found.role, `revoke an invitation for ${aRole(found.role)}`);
    await asMember(ctx, (tx) => endInvitations(tx, { id: found.invitationId }, caller));
    ctx.people.announce(member.teamId);
  }),
});
