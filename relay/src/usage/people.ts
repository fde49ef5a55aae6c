import type { Prisma } from '@drover/prisma';
import { type Caller, LOCAL_CALLER } from '@drover/schemas/fields';

const UNKNOWN: Caller = { kind: 'user', id: 'unknown', name: 'Unknown' };

/** Gives the `person` to store for each owner that a machine claims. It can name only members of its team. */
export async function vouchFor(
  db: Prisma.TransactionClient,
  teamId: string,
  claimed: Caller[],
): Promise<(owner: Caller, vouchedBefore?: string) => string> {
  const members = await db.member.findMany({
    where: { organizationId: teamId, userId: { in: claimed.map(({ id }) => id) } },
    select: { userId: true },
  });
  const ids = new Set(members.map(({ userId }) => userId));
  return ({ kind, id }, vouchedBefore) => {
    if (kind === 'local') return LOCAL_CALLER.id;
    // Someone who has left the team keeps the sessions that were theirs.
    return ids.has(id) || id === vouchedBefore ? id : UNKNOWN.id;
  };
}

/** Names come from the accounts, never from a machine. */
export async function namePeople(
  db: Prisma.TransactionClient,
  people: string[],
): Promise<(person: string) => Caller> {
  const users = await db.user.findMany({
    where: { id: { in: [...new Set(people)] } },
    select: { id: true, name: true },
  });
  const known = new Map<string, Caller>(users.map((user) => [user.id, { kind: 'user', ...user }]));
  return (person) =>
    person === LOCAL_CALLER.id ? LOCAL_CALLER : (known.get(person) ?? { ...UNKNOWN, id: person });
}
