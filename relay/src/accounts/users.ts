import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { label } from '@drover/schemas/fields';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { Role } from '@drover/schemas/permissions';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { type Actor, auditRow } from '../audit/audit-log';
import type { Services } from '../services';
import { storable } from '../storable';

export const PASSWORD_LENGTH = { min: 8, max: 128 };

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('Must be an email address, such as owner@example.com'));

export const NewUser = z.object({
  email: Email,
  name: label(LIMITS.nameLength),
  password: z
    .string()
    .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
    .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`),
});

interface AddUser extends z.infer<typeof NewUser> {
  role: Role;
  /** Who adds them, if they do not add themselves. */
  by?: Actor;
  /** Runs first in the same transaction, and may refuse by throwing. */
  precondition?(tx: Prisma.TransactionClient): Promise<void>;
}

/** Adds a user to the first team. The very first owns it, with the machines and tokens that came before them. */
export async function addUser({ db, fleet, firstTeamId: teamId }: Services, user: AddUser) {
  const { email, by } = user;
  const id = newId();
  const name = storable(user.name);
  const password = await hashPassword(user.password);

  const added = await db.$transaction(async (tx) => {
    await user.precondition?.(tx);
    if (await tx.user.findUnique({ where: { email } })) {
      throw new DroverError(
        'USER_EXISTS',
        `${email} already has an account. "key add" makes it a new API key.`,
      );
    }
    const isFirst = (await tx.user.count()) === 0;
    const role = isFirst ? 'owner' : user.role;
    await tx.user.create({
      data: {
        id,
        name,
        email,
        accounts: { create: { id: newId(), providerId: 'credential', accountId: id, password } },
        members: { create: { id: newId(), organizationId: teamId, role } },
      },
    });
    if (isFirst) {
      const claim = { where: { teamId, ownerId: null }, data: { ownerId: id } };
      await tx.machine.updateMany(claim);
      await tx.enrolmentToken.updateMany(claim);
      await tx.setupToken.deleteMany();
    }
    const actor = by ?? { kind: 'user', id, name };
    await tx.auditEvent.create({
      data: auditRow({ teamId, actor, action: 'users.add', detail: { email, role } }),
    });
    return { id, email, role };
  });
  await fleet.refresh({ ownerId: id });
  return added;
}
