import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Role } from '@drover/schemas/permissions';
import { z } from 'zod';
import { type Actor, auditRow } from '../../audit/audit-log';
import { hashToken } from '../../tokens';
import type { Placing } from '../members/join';

const GET_ANOTHER = 'Ask whoever invited you for a new one.';

export const InvitationToken = z.string().trim().max(256);

const used = () =>
  new DroverError('TOKEN_USED', `This invitation has been used. If that was not you, tell whoever sent it.`);

/** The invitation behind a link, if it can still be used. */
export async function openInvitation(db: Prisma.TransactionClient, token: string) {
  const row = await db.invitation.findUnique({
    where: { tokenHash: hashToken(token) },
    include: { organization: true, user: true },
  });
  if (!row) {
    throw new DroverError('TOKEN_INVALID', 'This relay does not know that invitation. Use the whole link.');
  }
  if (row.status === 'accepted') throw used();
  if (row.status !== 'pending') {
    throw new DroverError('TOKEN_INVALID', `This invitation was revoked. ${GET_ANOTHER}`);
  }
  if (row.expiresAt <= new Date()) {
    throw new DroverError('TOKEN_EXPIRED', `This invitation has expired. ${GET_ANOTHER}`);
  }
  return { ...row, role: row.role as Role };
}

/** Uses a link up. Of any number of callers with the same link, one gets it. */
export function byInvitation(token: string, email: string): Placing {
  return async (tx) => {
    const { id, organizationId, role, user, email: invited } = await openInvitation(tx, token);
    if (invited && invited !== email) {
      throw new DroverError('FORBIDDEN', `This invitation is for ${invited}, not for ${email}.`);
    }
    const { count } = await tx.invitation.updateMany({
      where: { id, status: 'pending' },
      data: { status: 'accepted' },
    });
    if (count === 0) throw used();
    return { teamId: organizationId, role, invitedBy: user.email };
  };
}

/** Revokes those that are unused, and audits what each offered. */
export async function endInvitations(
  tx: Prisma.TransactionClient,
  which: Prisma.InvitationWhereInput,
  actor: Actor,
): Promise<void> {
  const where = { ...which, status: 'pending' };
  const rows = await tx.invitation.findMany({ where, include: { user: true } });
  await tx.invitation.updateMany({ where, data: { status: 'revoked' } });
  await tx.auditEvent.createMany({
    data: rows.map(({ organizationId: teamId, role, email, user }) => {
      const detail = { role, invitedBy: user.email, ...(email && { email }) };
      return auditRow({ teamId, actor, action: 'invitations.end', detail });
    }),
  });
}
