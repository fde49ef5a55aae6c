import { DroverError } from '@drover/schemas/errors';
import { label, Timestamp } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import { ROLES, type Role } from '@drover/schemas/permissions';
import { aRole, cappedRole, reaches } from '@drover/schemas/roles';
import type { ApiKey } from '@drover/schemas/team';
import { z } from 'zod';
import type { CallContext } from '../../people/access';
import { procedure, router } from '../../people/trpc';
import { asMember, findManaged, requireRole } from '../members/authority';
import { endKeys, issueKey } from './keys';

export const MAX_KEYS = 100;

const NewKey = z.object({
  name: label(LIMITS.nameLength),
  /** By default, the caller's. */
  role: z.enum(ROLES).optional(),
  /** By default never, or when the caller's own key expires. */
  expiresAt: Timestamp.refine((at) => at > Date.now(), 'Must be in the future, in milliseconds').optional(),
});

/** A person's own keys in this team. An admin sees everyone's. */
async function listKeys({ db, connection }: CallContext): Promise<ApiKey[]> {
  const { teamId, userId, role } = connection.member;
  const rows = await db.apikey.findMany({
    where: { teamId, ...(!reaches(role, 'admin') && { referenceId: userId }) },
    include: { member: { include: { user: true } } },
    orderBy: { createdAt: 'desc' },
  });
  return rows.map(({ member, ...key }) => ({
    keyId: key.id,
    name: key.name ?? 'Unnamed',
    start: key.start ?? '',
    owner: { userId: member.userId, name: member.user.name, email: member.user.email },
    role: cappedRole(member.role as Role, key.role as Role | null),
    createdAt: key.createdAt.getTime(),
    expiresAt: key.expiresAt?.getTime() ?? null,
    lastUsedAt: key.lastRequest?.getTime() ?? null,
  }));
}

async function createKey(ctx: CallContext, input: z.infer<typeof NewKey>) {
  const { member, credential } = ctx.connection;
  const { teamId, userId } = member;
  const role = input.role ?? member.role;
  requireRole(member, role, `make a key for ${aRole(role)}`);
  const latest = credential.expiresAt ?? null;
  const expiresAt = input.expiresAt ? new Date(input.expiresAt) : latest;
  if (latest && expiresAt && expiresAt > latest) {
    const message = `Your key expires at ${latest.toISOString()}, and cannot make one that outlasts it.`;
    throw new DroverError('FORBIDDEN', message);
  }
  const issued = await asMember(ctx, async (tx) => {
    if ((await tx.apikey.count({ where: { teamId, referenceId: userId } })) >= MAX_KEYS) {
      throw new DroverError('LIMIT_EXCEEDED', `You have ${MAX_KEYS} keys in this team. Revoke one first.`);
    }
    return issueKey(tx, { teamId, userId, name: input.name, role, expiresAt });
  });
  ctx.people.announce(teamId);
  return { ...issued, role, expiresAt: expiresAt?.getTime() ?? null };
}

export const keysRouter = router({
  list: procedure.query(({ ctx }) => listKeys(ctx)),

  watch: procedure.subscription(({ ctx, signal }) =>
    ctx.people.watch(ctx.connection.member.teamId, () => listKeys(ctx), signal),
  ),

  create: procedure.input(NewKey).mutation(({ ctx, input }) => createKey(ctx, input)),

  revoke: procedure.input(z.object({ keyId: z.string() })).mutation(async ({ ctx, input }) => {
    const { member, caller } = ctx.connection;
    const key = (await listKeys(ctx)).find(({ keyId }) => keyId === input.keyId);
    if (!key) throw new DroverError('NOT_FOUND', 'There is no such key. It may have been revoked already.');
    requireRole(member, key.role, `revoke a key that acts as ${aRole(key.role)}`);
    await asMember(ctx, async (tx) => {
      if (key.owner.userId !== member.userId) await findManaged(tx, member, key.owner.email);
      await endKeys(tx, { id: key.keyId }, caller);
    });
    await ctx.people.recheck(ctx.connection);
    ctx.people.announce(member.teamId);
  }),
});
