import type { NotificationTargetRow, Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import {
  DEFAULT_PREFERENCES,
  type Delivery,
  NotificationPreferences,
  type NotificationTarget,
} from '@drover/schemas/notifications';
import type { Role } from '@drover/schemas/permissions';
import type { Member } from '../fleet/machine';
import { Announcer } from '../replicas/announcer';
import type { Replicas } from '../replicas/replicas';
import { storable } from '../storable';

/** Of devices, and of webhooks in each team. */
export const MAX_TARGETS = 10;

type NewTarget = Omit<Prisma.NotificationTargetUncheckedCreateInput, 'id' | 'userId' | 'memberId'>;

export interface Recipient extends Member {
  preferences: NotificationPreferences;
  targets: NotificationTargetRow[];
}

export const viewOf = (row: NotificationTargetRow): NotificationTarget => ({
  id: row.id,
  format: row.format as NotificationTarget['format'],
  name: row.name,
  host: new URL(row.address).host,
  fingerprint: row.fingerprint ?? undefined,
  createdAt: row.createdAt.getTime(),
  lastDelivery: (row.lastDelivery ?? undefined) as Delivery | undefined,
});

const membership = ({ teamId, userId }: Member) => ({
  organizationId_userId: { organizationId: teamId, userId },
});

/** An expired key's row is kept for a while, and so are those of what it added. */
const unexpired = (): Prisma.NotificationTargetWhereInput => ({
  OR: [{ apiKeyId: null }, { apiKey: { OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] } }],
});

/** Each person's preferences, devices and webhooks. */
export class NotificationStore {
  readonly #users: Announcer;

  constructor(
    private readonly db: PrismaClient,
    replicas: Replicas,
  ) {
    this.#users = new Announcer(replicas, 'notifications');
  }

  listen(userId: string, changed: () => void): () => void {
    return this.#users.listen(userId, changed);
  }

  /** The members of a team, or the one that `userId` names. */
  async recipients({ teamId, userId }: { teamId: string; userId?: string }): Promise<Recipient[]> {
    const rows = await this.db.member.findMany({
      where: { organizationId: teamId, ...(userId ? { userId } : { user: { targets: { some: {} } } }) },
      include: {
        notifications: true,
        user: { select: { targets: { where: unexpired(), orderBy: { createdAt: 'asc' } } } },
      },
    });
    return rows.map(({ id, userId, role, notifications, user }) => ({
      teamId,
      userId,
      role: role as Role,
      preferences: NotificationPreferences.safeParse(notifications).data ?? DEFAULT_PREFERENCES,
      targets: user.targets.filter(({ memberId }) => memberId === null || memberId === id),
    }));
  }

  async recipient(member: Member): Promise<Recipient> {
    const [found] = await this.recipients(member);
    if (!found) throw new DroverError('FORBIDDEN', 'You are no longer in this team.');
    return found;
  }

  async target(member: Member, targetId: string): Promise<NotificationTargetRow> {
    const found = (await this.recipient(member)).targets.find(({ id }) => id === targetId);
    if (!found)
      throw new DroverError('NOT_FOUND', 'You have no such device or webhook. It may have been removed.');
    return found;
  }

  async setPreferences(member: Member, changes: Partial<NotificationPreferences>): Promise<void> {
    const { id: memberId } = await this.db.member.findUniqueOrThrow({ where: membership(member) });
    await this.db.notificationPreferences.upsert({
      where: { memberId },
      create: { memberId, ...DEFAULT_PREFERENCES, ...changes },
      update: changes,
    });
    this.#users.announce(member.userId);
  }

  /** A browser has one subscription, which goes to whoever added it last. */
  async add(member: Member, target: NewTarget): Promise<NotificationTargetRow> {
    const { userId } = member;
    const { fingerprint, signInId } = target;
    const row = await this.db.$transaction(async (tx) => {
      if (fingerprint) await tx.notificationTarget.deleteMany({ where: { fingerprint } });
      const memberId = signInId
        ? null
        : (await tx.member.findUniqueOrThrow({ where: membership(member) })).id;
      const alike = { userId, memberId, fingerprint: fingerprint ? { not: null } : null, ...unexpired() };
      if ((await tx.notificationTarget.count({ where: alike })) >= MAX_TARGETS) {
        const kind = fingerprint ? 'devices' : 'webhooks';
        throw new DroverError('LIMIT_EXCEEDED', `You can have ${MAX_TARGETS} ${kind}. Remove one first.`);
      }
      return tx.notificationTarget.create({ data: { ...storable(target), id: newId(), userId, memberId } });
    });
    this.#users.announce(userId);
    return row;
  }

  async remove({ id, userId }: NotificationTargetRow): Promise<void> {
    await this.db.notificationTarget.deleteMany({ where: { id } });
    this.#users.announce(userId);
  }

  async noteDelivery({ id, userId }: NotificationTargetRow, { at, problem }: Delivery): Promise<void> {
    const lastDelivery = { at, ...(problem && { problem: { ...problem } }) };
    await this.db.notificationTarget.updateMany({ where: { id }, data: { lastDelivery } });
    this.#users.announce(userId);
  }
}
