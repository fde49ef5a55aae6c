import { MAX_DRIVERS, ownsSession } from '@drover/schemas/driving';
import { DroverError } from '@drover/schemas/errors';
import { type Caller, Id } from '@drover/schemas/fields';
import { MACHINE_RULES, permits, type Role } from '@drover/schemas/permissions';
import { z } from 'zod';
import type { Decided, HeldSession } from '../fleet/driving';
import type { Machine } from '../fleet/machine';
import type { CallContext } from '../people/access';
import { MachineRef, procedure, router } from '../people/trpc';

const SessionAddress = MachineRef.extend({ sessionId: Id });
const UserId = z.string().regex(/^[\w-]{1,128}$/, 'Must be the id of a member');

type Decide = (session: HeldSession, machine: Machine) => Decided | Promise<Decided>;

function change(ctx: CallContext, address: z.infer<typeof SessionAddress>, decide: Decide): Promise<void> {
  const machine = ctx.fleet.find(ctx.connection.member, address.machineId);
  return ctx.fleet.decide(machine, address.sessionId, (session) => decide(session, machine));
}

function requireOwner({ connection }: CallContext, session: HeldSession, machine: Machine): void {
  if (ownsSession(connection.member.userId, session, machine)) return;
  const owner = session.owner.kind === 'user' ? session.owner.name : "the machine's owner";
  throw new DroverError(
    'SESSION_NOT_OWNED',
    `This session belongs to ${owner}. Only they can choose who drives it, or hand it over.`,
  );
}

/** Refuses anyone who could not drive on this machine whatever the session's owner says. */
async function findDrivers({ db }: CallContext, machine: Machine, userIds: string[]): Promise<Caller[]> {
  const members = await db.member.findMany({
    where: { organizationId: machine.teamId, userId: { in: userIds } },
    include: { user: { select: { name: true } } },
  });
  return userIds.map((userId) => {
    const member = members.find((each) => each.userId === userId);
    if (!member) throw new DroverError('USER_NOT_FOUND', 'One of those people is not in this team.');
    const { name } = member.user;
    if (permits(MACHINE_RULES['terminal.type'], { userId, role: member.role as Role }, machine))
      return { kind: 'user', id: userId, name };
    throw new DroverError(
      'INVALID_INPUT',
      machine.visibility === 'private'
        ? `${name} cannot see this private machine. Share it first.`
        : `${name} is a viewer, and can only watch. Ask an admin to make them a member.`,
    );
  });
}

function ownedBy(owner: Caller, drivers: Caller[] | undefined): Decided {
  return { owner, ...(drivers && { drivers: drivers.filter(({ id }) => id !== owner.id) }) };
}

export const drivingRouter = router({
  /** `userIds` may drive besides the owner. Null lets every member. */
  restrict: procedure
    .input(SessionAddress.extend({ userIds: z.array(UserId).max(MAX_DRIVERS).nullable() }))
    .mutation(({ ctx, input }) =>
      change(ctx, input, async (session, machine) => {
        requireOwner(ctx, session, machine);
        const userIds = input.userIds && [...new Set(input.userIds)];
        return ownedBy(ctx.connection.caller, userIds ? await findDrivers(ctx, machine, userIds) : undefined);
      }),
    ),

  /** A restriction stays, and is the new owner's to change. */
  handOver: procedure.input(SessionAddress.extend({ userId: UserId })).mutation(({ ctx, input }) =>
    change(ctx, input, async (session, machine) => {
      requireOwner(ctx, session, machine);
      const [owner = session.owner] = await findDrivers(ctx, machine, [input.userId]);
      return ownedBy(owner, session.drivers);
    }),
  ),

  takeOver: procedure
    .input(SessionAddress)
    .mutation(({ ctx, input }) =>
      change(ctx, input, ({ drivers }) => ownedBy(ctx.connection.caller, drivers)),
    ),
});
