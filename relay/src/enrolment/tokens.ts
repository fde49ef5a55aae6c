import type { Prisma } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Visibility } from '@drover/schemas/permissions';
import type { Connection } from '../people/connection';
import { hashToken, newToken } from '../tokens';

const TOKEN_MS = 60 * 60_000;
const MAX_UNUSED_TOKENS = 1000;
const GET_ANOTHER = 'Get a new one from "Add machine", or with "drover-relay token add".';

interface Terms {
  teamId: string;
  ownerId: string | null;
  visibility: Visibility;
  /** When the key that asked for it expires. */
  notAfter?: Date | null;
}

export function termsFor({ member, credential }: Connection, visibility: Visibility): Terms {
  return { teamId: member.teamId, ownerId: member.userId, visibility, notAfter: credential.expiresAt };
}

export async function issueEnrolmentToken(db: Prisma.TransactionClient, terms: Terms) {
  const { token, hash } = newToken('enrolment');
  return { token, ...(await admitEnrolmentToken(db, terms, { tokenHash: hash, lifeMs: TOKEN_MS })) };
}

/** Lets whoever holds the token with this hash enrol one machine. */
export async function admitEnrolmentToken(
  db: Prisma.TransactionClient,
  { notAfter, ...terms }: Terms,
  { tokenHash, lifeMs }: { tokenHash: string; lifeMs: number },
) {
  const unused = await db.enrolmentToken.count({
    where: { ownerId: terms.ownerId, usedAt: null, expiresAt: { gt: new Date() } },
  });
  if (unused >= MAX_UNUSED_TOKENS) {
    throw new DroverError(
      'LIMIT_EXCEEDED',
      `${unused} enrolment tokens are unused. Use them, or wait an hour.`,
    );
  }
  const enrolmentId = newId();
  const expiresAt = Math.min(Date.now() + lifeMs, notAfter?.getTime() ?? Infinity);
  await db.enrolmentToken.create({
    data: { ...terms, id: enrolmentId, tokenHash, expiresAt: new Date(expiresAt) },
  });
  return { enrolmentId, expiresAt };
}

/** Uses a token up. Of any number of callers with the same token, one gets it. */
export async function spendEnrolmentToken(tx: Prisma.TransactionClient, token: string) {
  const tokenHash = hashToken(token);
  const now = new Date();
  const { count } = await tx.enrolmentToken.updateMany({
    where: { tokenHash, usedAt: null, expiresAt: { gt: now } },
    data: { usedAt: now },
  });
  const row = await tx.enrolmentToken.findUnique({ where: { tokenHash } });
  if (!row) throw new DroverError('TOKEN_INVALID', `This relay does not know that token. ${GET_ANOTHER}`);
  if (count === 1) return row;
  if (row.usedAt)
    throw new DroverError('TOKEN_USED', `That token has already enrolled a machine. ${GET_ANOTHER}`);
  throw new DroverError('TOKEN_EXPIRED', `That token has expired. ${GET_ANOTHER}`);
}
