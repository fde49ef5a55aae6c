import { DroverError } from '@drover/schemas/errors';
import { ROLES, VISIBILITIES } from '@drover/schemas/permissions';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { teamOwnerId } from '../accounts/teams';
import { addUser, Email, NewUser } from '../accounts/users';
import { issueEnrolmentToken } from '../enrolment/tokens';
import type { Services } from '../services';

const OPERATOR = { kind: 'operator' } as const;

const t = initTRPC.context<Services>().create(ROUTER_OPTIONS);

async function addApiKey({ auth, audit, firstTeamId }: Services, user: { id: string; email: string }) {
  const { key } = await auth.api.createApiKey({ body: { userId: user.id } });
  audit.record({ teamId: firstTeamId, actor: OPERATOR, action: 'keys.add', detail: { email: user.email } });
  return key;
}

/** What whoever can open the data folder may do. It is never served on the network. */
export const operatorRouter = t.router({
  addUser: t.procedure.input(NewUser.extend({ role: z.enum(ROLES) })).mutation(async ({ ctx, input }) => {
    const user = await addUser(ctx, { ...input, by: OPERATOR });
    return { email: user.email, role: user.role, apiKey: await addApiKey(ctx, user) };
  }),

  addKey: t.procedure.input(z.object({ email: Email })).mutation(async ({ ctx, input: { email } }) => {
    const user = await ctx.db.user.findUnique({ where: { email } });
    if (!user) throw new DroverError('USER_NOT_FOUND', `${email} has no account. "user add" creates one.`);
    return { apiKey: await addApiKey(ctx, user) };
  }),

  addToken: t.procedure
    .input(z.object({ visibility: z.enum(VISIBILITIES) }))
    .mutation(async ({ ctx, input }) => {
      const teamId = ctx.firstTeamId;
      // One transaction, so that a first account made meanwhile either owns the token or claims it.
      const { token, expiresAt } = await ctx.db.$transaction(async (tx) =>
        issueEnrolmentToken(tx, { teamId, ownerId: await teamOwnerId(tx, teamId), ...input }),
      );
      ctx.audit.record({ teamId, actor: OPERATOR, action: 'enrolment.create', detail: input });
      return { token, expiresAt };
    }),
});

export type OperatorRouter = typeof operatorRouter;
