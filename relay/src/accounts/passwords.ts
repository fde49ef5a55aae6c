import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Actor } from '../audit/audit-log';
import type { CallContext } from '../people/access';
import type { Services } from '../services';
import { auditAccount } from './account-audit';
import { endKeys } from './keys/keys';
import { teamsOf } from './teams';
import { findUser, PASSWORD_PROVIDER } from './users';

/** Ends the person's other sign-ins. Their keys stay. */
export async function changePassword(ctx: CallContext, change: { current: string; next: string }) {
  const { db, connection } = ctx;
  const { user, team } = connection.account;
  const where = { userId: user.id, providerId: PASSWORD_PROVIDER };
  const hash = (await db.account.findFirst({ where }))?.password;
  if (!hash) {
    // A password of their own would outlast their account at the provider.
    throw new DroverError(
      'NOT_SUPPORTED',
      'You sign in without a password. The relay’s operator can set one.',
    );
  }
  const wrong = () => new DroverError('PASSWORD_WRONG', 'That is not your current password.');
  await ctx.signInLimits.attempt({ address: user.id, email: user.email }, async () => {
    if (!(await verifyPassword({ hash, password: change.current }))) throw wrong();
  });
  const password = await hashPassword(change.next);
  await db.$transaction(async (tx) => {
    // An operator's reset in the meantime must stand.
    const { count } = await tx.account.updateMany({
      where: { ...where, password: hash },
      data: { password },
    });
    if (count === 0) throw wrong();
    await tx.session.deleteMany({ where: { userId: user.id, id: { not: connection.credential.id } } });
  });
  // This team hears of it as it does of any audited call.
  await auditAccount(ctx, user.id, {
    actor: connection.caller,
    action: 'account.changePassword',
    except: team.id,
  });
  await ctx.people.recheck(connection);
}

interface Reset {
  email: string;
  password: string;
  revokeKeys: boolean;
}

/** Ends every sign-in, and disconnects any OIDC identity, which whoever had the account could have connected. */
export async function resetPassword(services: Services, { email, ...reset }: Reset, actor: Actor) {
  const { db, people } = services;
  const { id: userId } = await findUser(db, email);
  const password = await hashPassword(reset.password);
  const ended = await db.$transaction(async (tx) => {
    await tx.account.deleteMany({ where: { userId } });
    await tx.account.create({
      data: { id: newId(), userId, providerId: PASSWORD_PROVIDER, accountId: userId, password },
    });
    // A webhook would go on telling whoever added it what the team's agents are asking.
    if (reset.revokeKeys) await tx.notificationTarget.deleteMany({ where: { userId } });
    return {
      signInsEnded: (await tx.session.deleteMany({ where: { userId } })).count,
      keysRevoked: reset.revokeKeys ? await endKeys(tx, { referenceId: userId }, actor) : 0,
    };
  });
  await people.recheck();
  people.announce(...(await teamsOf(db, userId)).map(({ id }) => id));
  await auditAccount(services, userId, { actor, action: 'users.resetPassword', detail: { email } });
  return { email, ...ended };
}
