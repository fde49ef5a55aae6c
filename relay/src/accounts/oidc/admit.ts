import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { OidcProblem } from '@drover/schemas/sign-in';
import type { Services } from '../../services';
import { actorOf, auditAccount } from '../account-audit';
import { byInvitation } from '../invitations/invitations';
import { joinTeam } from '../members/join';
import { addUser, Email, NewUser, nameFromEmail, type Subject } from '../users';
import type { Claims } from './provider';

interface User {
  id: string;
  name: string;
  email: string;
}

export class OidcRefusal extends Error {
  constructor(
    readonly problem: OidcProblem,
    /** The account that it would have opened. */
    readonly user?: User,
  ) {
    super(problem);
  }
}

/** One identity opens one account, and an account has one identity at a provider. */
export async function connect(services: Services, user: User, subject: Subject): Promise<void> {
  const userId = user.id;
  const isNew = await services.db.$transaction(async (tx) => {
    const rows = await tx.account.findMany({
      where: { providerId: subject.providerId, OR: [{ userId }, { accountId: subject.accountId }] },
    });
    if (rows.some((row) => row.userId !== userId || row.accountId !== subject.accountId)) {
      throw new OidcRefusal('taken', user);
    }
    if (rows.length === 0) await tx.account.create({ data: { id: newId(), userId, ...subject } });
    return rows.length === 0;
  });
  if (isNew) await auditAccount(services, userId, { actor: actorOf(user), action: 'account.connect' });
}

async function existingUser(services: Services, subject: Subject, email: string | undefined) {
  const { db } = services;
  const connected = await db.user.findFirst({ where: { accounts: { some: subject } } });
  if (connected) return connected;
  if (!email) throw new OidcRefusal('unverified');
  const user = await db.user.findUnique({ where: { email } });
  if (!user) return undefined;
  // Whoever holds an invitation can claim any address, and would then share the account with its real holder.
  if (!user.emailVerified) throw new OidcRefusal('unconnected', user);
  await connect(services, user, subject);
  return user;
}

function refuseInvitation(error: unknown): never {
  throw error instanceof DroverError ? new OidcRefusal('invitation') : error;
}

/** The account that the provider's word opens. Only an invitation makes a new one. */
export async function admit(
  services: Services,
  { subject, ...claims }: Claims,
  invitation: string | undefined,
): Promise<{ user: User; teamId?: string }> {
  const email = Email.safeParse(claims.email).data;
  const user = await existingUser(services, subject, email);
  if (user && !invitation) return { user };
  if (user && invitation) {
    const joining = joinTeam(services, user.id, byInvitation(invitation, user.email));
    return { user, teamId: (await joining.catch(refuseInvitation)).teamId };
  }
  if (!invitation || !email) throw new OidcRefusal('no-account');
  const name = NewUser.shape.name.safeParse(claims.name).data ?? nameFromEmail(email);
  const adding = addUser(services, { email, name, subject }, byInvitation(invitation, email));
  const { userId, teamId } = await adding.catch(refuseInvitation);
  return { user: { id: userId, name, email }, teamId };
}
