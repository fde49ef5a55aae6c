import { DroverError } from '@drover/schemas/errors';
import { ROLES, type Role } from '@drover/schemas/permissions';
import { SharedMachines, type TeamMember } from '@drover/schemas/team';
import { z } from 'zod';
import type { CallContext } from '../../people/access';
import { procedure, router } from '../../people/trpc';
import { Email } from '../users';
import { removeMember, setRole } from './changes';

const Going = z.object({ sharedMachines: SharedMachines.default('keep') });

async function listMembers({ db, connection }: CallContext): Promise<TeamMember[]> {
  const rows = await db.member.findMany({
    where: { organizationId: connection.member.teamId },
    include: { user: true },
    orderBy: { createdAt: 'asc' },
  });
  return rows.map(({ userId, user: { name, email }, role, createdAt }) => ({
    userId,
    name,
    email,
    role: role as Role,
    joinedAt: createdAt.getTime(),
  }));
}

export const membersRouter = router({
  list: procedure.query(({ ctx }) => listMembers(ctx)),

  watch: procedure.subscription(({ ctx, signal }) =>
    ctx.people.watch(ctx.connection.member.teamId, () => listMembers(ctx), signal),
  ),

  setRole: procedure
    .input(z.object({ email: Email, role: z.enum(ROLES) }))
    .mutation(({ ctx, input }) => setRole(ctx, input)),

  remove: procedure
    .input(Going.extend({ email: Email }))
    .mutation(({ ctx, input }) => removeMember(ctx, input)),

  /** It names the team, so that a script with the wrong key leaves nothing. */
  leave: procedure.input(Going.extend({ teamId: z.string() })).mutation(({ ctx, input }) => {
    const { user, team } = ctx.connection.account;
    if (input.teamId !== team.id)
      throw new DroverError('TEAM_NOT_FOUND', 'This connection is in another team.');
    return removeMember(ctx, { email: user.email, sharedMachines: input.sharedMachines });
  }),
});
