import { DroverError } from '@drover/schemas/errors';
import { ROLES, VISIBILITIES } from '@drover/schemas/permissions';
import { TeamName } from '@drover/schemas/team';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { issueKey } from '../accounts/keys/keys';
import { joinTeam } from '../accounts/members/join';
import { resetPassword } from '../accounts/passwords';
import { addTeam, findTeam, teamOwnerId, teamsOf } from '../accounts/teams';
import { addUser, Email, findUser, NewUser, nameFromEmail, Password } from '../accounts/users';
import { writeBackup } from '../backup/file';
import { refuse } from '../backup/refusals';
import { issueEnrolmentToken } from '../enrolment/tokens';
import type { Services } from '../services';

const OPERATOR = { kind: 'operator' } as const;

/** A team's name or id. */
const InTeam = z.object({ team: z.string().optional() });
const Joiner = InTeam.extend({ ...NewUser.partial().shape, email: Email, role: z.enum(ROLES) });

const t = initTRPC.context<Services>().create(ROUTER_OPTIONS);

const teamOrFirst = ({ db, firstTeamId }: Services, team: string | undefined) =>
  findTeam(db, team ?? firstTeamId);

async function addApiKey(
  { db, audit, people }: Services,
  of: { userId: string; email: string; teamId: string },
) {
  const { userId, email, teamId } = of;
  const { apiKey } = await issueKey(db, { teamId, userId, name: 'From the operator' });
  audit.record({ teamId, actor: OPERATOR, action: 'keys.add', detail: { email } });
  people.announce(teamId);
  return apiKey;
}

/** An account that exists keeps its name and password. */
async function addToTeam(ctx: Services, { email, name, password, role, ...input }: z.infer<typeof Joiner>) {
  const team = await teamOrFirst(ctx, input.team);
  const place = async () => ({ teamId: team.id, role, by: OPERATOR });
  const existing = await ctx.db.user.findUnique({ where: { email } });
  const create = () => {
    if (password) return addUser(ctx, { email, password, name: name ?? nameFromEmail(email) }, place);
    throw new DroverError(
      'INVALID_INPUT',
      `${email} has no account yet. Give it a password with --password-stdin.`,
    );
  };
  const joined = await (existing ? joinTeam(ctx, existing.id, place) : create());
  return { email, role: joined.role, apiKey: await addApiKey(ctx, joined), team, created: !existing };
}

/** What whoever can open the data folder may do. It is never served on the network. */
export const operatorRouter = t.router({
  // A subscription of one value, since a call would time out on a large database.
  backUp: t.procedure.input(z.object({ file: z.string() })).subscription(async function* ({ ctx, input }) {
    await Promise.all([ctx.fleet.flush(), ctx.audit.flush()]);
    yield await writeBackup(ctx.transact, input.file).catch(refuse);
  }),

  addTeam: t.procedure.input(z.object({ name: TeamName })).mutation(async ({ ctx, input }) => {
    const team = await ctx.db.$transaction((tx) => addTeam(tx, input.name));
    ctx.audit.record({ teamId: team.id, actor: OPERATOR, action: 'teams.add', detail: input });
    return team;
  }),

  listTeams: t.procedure.query(async ({ ctx }) => {
    const teams = await ctx.db.organization.findMany({
      orderBy: { createdAt: 'asc' },
      include: { _count: { select: { members: true, machines: { where: { revokedAt: null } } } } },
    });
    return teams.map(({ id, name, _count }) => ({ id, name, ..._count }));
  }),

  addUser: t.procedure.input(Joiner).mutation(({ ctx, input }) => addToTeam(ctx, input)),

  resetPassword: t.procedure
    .input(z.object({ email: Email, password: Password, revokeKeys: z.boolean() }))
    .mutation(({ ctx, input }) => resetPassword(ctx, input, OPERATOR)),

  addKey: t.procedure
    .input(InTeam.extend({ email: Email }))
    .mutation(async ({ ctx, input: { email, team } }) => {
      const { id: userId } = await findUser(ctx.db, email);
      const wanted = team === undefined ? undefined : await findTeam(ctx.db, team);
      const joined = (await teamsOf(ctx.db, userId)).find(({ id }) => !wanted || id === wanted.id);
      if (!joined) {
        const where = wanted ? `not in ${wanted.name}` : 'in no team';
        throw new DroverError('USER_NOT_FOUND', `${email} is ${where}. "user add --team" adds them.`);
      }
      return { apiKey: await addApiKey(ctx, { userId, email, teamId: joined.id }) };
    }),

  addToken: t.procedure
    .input(InTeam.extend({ visibility: z.enum(VISIBILITIES) }))
    .mutation(async ({ ctx, input: { team, visibility } }) => {
      const { id: teamId } = await teamOrFirst(ctx, team);
      // One transaction, so that a first account made meanwhile either owns the token or claims it.
      const { token, expiresAt } = await ctx.db.$transaction(async (tx) =>
        issueEnrolmentToken(tx, { teamId, ownerId: await teamOwnerId(tx, teamId), visibility }),
      );
      ctx.audit.record({ teamId, actor: OPERATOR, action: 'enrolment.create', detail: { visibility } });
      return { token, expiresAt };
    }),
});

export type OperatorRouter = typeof operatorRouter;
