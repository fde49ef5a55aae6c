import { knownReason } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import { hasEnded } from '@drover/schemas/status';
import type { HeldSession } from '../../fleet/driving';
import type { Machine } from '../../fleet/machine';
import type { CallContext } from '../../people/access';
import { teamOwnerId } from '../teams';

async function releaseOn(ctx: CallContext, machine: Machine, userId: string, heir: Caller): Promise<void> {
  const isThem = ({ kind, id }: Caller) => kind === 'user' && id === userId;
  // One that has ended, and that anyone may resume, needs no owner.
  const passes = ({ owner, drivers, status }: HeldSession) =>
    isThem(owner) && (drivers !== undefined || !hasEnded(status));

  for (const held of [...machine.sessions.values()]) {
    if (!passes(held) && !held.drivers?.some(isThem)) continue;
    const sessionId = held.id;
    try {
      await ctx.fleet.decide(machine, sessionId, (session) => {
        const owner = passes(session) ? heir : session.owner;
        const drivers = session.drivers?.filter(({ id }) => id !== userId && id !== owner.id);
        return { owner, ...(drivers && { drivers }) };
      });
    } catch (error) {
      if (knownReason(error)?.code === 'SESSION_NOT_FOUND') continue;
      throw error;
    }
    if (!passes(held)) continue;
    const place = { teamId: machine.teamId, machineId: machine.id };
    const detail = { sessionId, userId: heir.id, person: heir.name };
    ctx.audit.record({ ...place, actor: ctx.connection.caller, action: 'driving.handOver', detail });
  }
}

/** Passes on the sessions of someone who can no longer drive, and takes them off others' lists of drivers. */
export async function releaseSessions(ctx: CallContext, userId: string): Promise<void> {
  const { db, fleet, connection } = ctx;
  const { teamId } = connection.member;
  const teamOwner = await db.user.findUnique({ where: { id: (await teamOwnerId(db, teamId)) ?? '' } });
  for (const { id } of await db.machine.findMany({ where: { teamId }, select: { id: true } })) {
    const machine = fleet.get(id);
    const heir = machine?.visibility === 'private' ? machine.settings.owner : teamOwner;
    if (machine && heir && heir.id !== userId)
      await releaseOn(ctx, machine, userId, { kind: 'user', id: heir.id, name: heir.name });
  }
}
