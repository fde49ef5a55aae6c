import { createHash } from 'node:crypto';
import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Role } from '@drover/schemas/permissions';
import { type Actor, auditRow } from '../../audit/audit-log';
import { unlessDiskFull } from '../../disk-full';
import { storable } from '../../storable';
import { newToken } from '../../tokens';
import type { Credential } from '../identify';

const SHOWN_CHARACTERS = 8;
/** A script may connect many times a second, and each write is synced to disk. */
const USE_NOTED_EVERY_MS = 60_000;

/** In base64url, unlike other tokens' hashes: that is how keys have always been stored. */
const hashKey = (key: string) => createHash('sha256').update(key).digest('base64url');

interface Terms {
  teamId: string;
  userId: string;
  name: string;
  /** Without one, it follows its owner's. */
  role?: Role;
  expiresAt?: Date | null;
}

export async function issueKey(db: Prisma.TransactionClient, { userId, name, ...terms }: Terms) {
  const { token: apiKey } = newToken('apiKey');
  const now = new Date();
  const { id: keyId } = await db.apikey.create({
    data: {
      ...terms,
      id: newId(),
      referenceId: userId,
      name: storable(name),
      key: hashKey(apiKey),
      start: apiKey.slice(0, SHOWN_CHARACTERS),
      createdAt: now,
      updatedAt: now,
    },
  });
  return { keyId, apiKey };
}

/** Checks a key that came with a request, and notes that it was used. */
export async function presentKey(db: Prisma.TransactionClient, key: string | undefined): Promise<Credential> {
  const row = key && (await db.apikey.findFirst({ where: { key: hashKey(key), enabled: true } }));
  const now = new Date();
  if (!row || (row.expiresAt && row.expiresAt <= now)) {
    throw new DroverError(
      'SIGN_IN_REQUIRED',
      `The API key ${row ? 'has expired' : 'is not valid'}. Make one under Settings, API keys, or with "drover-relay key add EMAIL".`,
    );
  }
  const { id, teamId, expiresAt } = row;
  if (now.getTime() - (row.lastRequest?.getTime() ?? 0) > USE_NOTED_EVERY_MS) {
    await db.apikey.updateMany({ where: { id }, data: { lastRequest: now } }).catch(unlessDiskFull);
  }
  return { kind: 'apiKey', id, userId: row.referenceId, teamId, role: row.role as Role | null, expiresAt };
}

/** Deletes keys, and audits whose each was. The caller rechecks sockets afterwards. */
export async function endKeys(tx: Prisma.TransactionClient, where: Prisma.ApikeyWhereInput, actor: Actor) {
  const keys = await tx.apikey.findMany({ where, include: { member: { include: { user: true } } } });
  await tx.apikey.deleteMany({ where });
  await tx.auditEvent.createMany({
    data: keys.map(({ teamId, name, start, member }) => {
      const detail = { name: name ?? start ?? '', email: member.user.email };
      return auditRow({ teamId, actor, action: 'keys.end', detail });
    }),
  });
  return keys.length;
}
