import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { label } from '@drover/schemas/fields';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import { PASSWORD_LENGTH } from '@drover/schemas/sign-in';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import type { Services } from '../services';
import { storable } from '../storable';
import { joinTeam, type Placing } from './members/join';

/** better-auth's `providerId` for a password. */
export const PASSWORD_PROVIDER = 'credential';

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email('Must be an email address, such as owner@example.com'));

export const Password = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`);

export const NewUser = z.object({ email: Email, name: label(LIMITS.nameLength), password: Password });

/** An identity at an OIDC provider. */
export interface Subject {
  providerId: string;
  accountId: string;
}

type Newcomer = { email: string; name: string; emailVerified?: boolean } & (
  | { password: string }
  | { subject: Subject }
);

export const nameFromEmail = (email: string) => email.replace(/@.*/, '').slice(0, LIMITS.nameLength);

export async function findUser(db: Prisma.TransactionClient, email: string) {
  const user = await db.user.findUnique({ where: { email } });
  if (!user) throw new DroverError('USER_NOT_FOUND', `${email} has no account. "user add" creates one.`);
  return user;
}

/** Creates an account in a team, and runs `place` first in the same transaction. */
export async function addUser(services: Services, user: Newcomer, place: Placing) {
  const { email, emailVerified = true } = user;
  const id = newId();
  const signIn =
    'subject' in user
      ? user.subject
      : { providerId: PASSWORD_PROVIDER, accountId: id, password: await hashPassword(user.password) };

  return joinTeam(services, id, async (tx) => {
    const placed = await place(tx);
    if (await tx.user.findUnique({ where: { email } })) {
      throw new DroverError('USER_EXISTS', `${email} already has an account. Sign in with it instead.`);
    }
    const accounts = { create: { id: newId(), ...signIn } };
    await tx.user.create({ data: { id, name: storable(user.name), email, emailVerified, accounts } });
    await tx.setupToken.deleteMany();
    return placed;
  });
}
