import type { Account } from '@drover/schemas/machine';
import type { SignInMethods } from '@drover/schemas/sign-in';
import { type Membership, TeamName } from '@drover/schemas/team';
import { z } from 'zod';
import type { CallContext } from '../people/access';
import { procedure, router } from '../people/trpc';
import { storable } from '../storable';
import { providerIdOf } from './oidc/provider';
import { changePassword } from './passwords';
import { teamsOf } from './teams';
import { PASSWORD_PROVIDER, Password } from './users';

/** A key belongs to one team, and knows of no other. */
async function reachableTeams({
  db,
  connection: { member, credential },
}: CallContext): Promise<Membership[]> {
  const teams = await teamsOf(db, member.userId);
  if (!credential.teamId) return teams;
  return teams.filter(({ id }) => id === credential.teamId).map((team) => ({ ...team, role: member.role }));
}

export const accountRouter = router({
  get: procedure.query(({ ctx }): Account => ctx.connection.account),

  watchTeams: procedure.subscription(({ ctx, signal }) =>
    ctx.people.watch(ctx.connection.member.userId, () => reachableTeams(ctx), signal),
  ),

  /** The id of whichever of the person's teams shows them this machine, or null. */
  locateMachine: procedure.input(z.object({ id: z.string() })).query(async ({ ctx, input }) => {
    const { userId } = ctx.connection.member;
    const machine = ctx.fleet.get(input.id);
    const teams = await reachableTeams(ctx);
    return teams.find(({ id, role }) => machine?.isVisibleTo({ userId, teamId: id, role }))?.id ?? null;
  }),

  signInMethods: procedure.query(async ({ ctx }): Promise<SignInMethods> => {
    const { oidc } = ctx.config;
    const ways = await ctx.db.account.findMany({ where: { userId: ctx.connection.member.userId } });
    const has = (id: string) => ways.some(({ providerId }) => providerId === id);
    return {
      password: has(PASSWORD_PROVIDER),
      oidc: oidc ? { name: oidc.name, connected: has(providerIdOf(oidc)) } : null,
    };
  }),

  changePassword: procedure
    .input(z.object({ current: z.string().max(1024), next: Password }))
    .mutation(({ ctx, input }) => changePassword(ctx, input)),
});

export const teamRouter = router({
  rename: procedure.input(z.object({ name: TeamName })).mutation(async ({ ctx, input }) => {
    const { members } = await ctx.db.organization.update({
      where: { id: ctx.connection.member.teamId },
      data: { name: storable(input.name) },
      include: { members: true },
    });
    await ctx.people.recheck();
    ctx.people.announce(...members.map(({ userId }) => userId));
  }),
});
