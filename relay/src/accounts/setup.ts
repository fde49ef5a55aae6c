import type { Prisma, PrismaClient } from '@drover/prisma';
import { DAY_MS } from '@drover/schemas/duration';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { type Routes, readJson, sendJson } from '../http/json';
import type { Services } from '../services';
import { hashToken, newToken } from '../tokens';
import { sendAuthReply, signIn } from './sign-in';
import { addUser, NewUser } from './users';

const SETUP_TOKEN_MS = DAY_MS;

const SetupRequest = NewUser.extend({ token: z.string().trim().max(256) });

const needsSetup = async (db: Prisma.TransactionClient) => (await db.user.count()) === 0;

/** A token for the link that creates the first account, or nothing once there is one. */
export async function issueSetupToken(db: PrismaClient): Promise<string | undefined> {
  if (!(await needsSetup(db))) return undefined;
  const { token, hash } = newToken('setup');
  await db.setupToken.create({ data: { tokenHash: hash, expiresAt: new Date(Date.now() + SETUP_TOKEN_MS) } });
  return token;
}

async function checkSetupToken(db: Prisma.TransactionClient, token: string): Promise<void> {
  // It is read first: the first account deletes it, and that must not pass for a mistyped link.
  const row = await db.setupToken.findUnique({ where: { tokenHash: hashToken(token) } });
  if (!(await needsSetup(db))) {
    throw new DroverError('TOKEN_USED', 'This relay already has its owner. Sign in instead.');
  }
  if (!row) {
    throw new DroverError(
      'TOKEN_INVALID',
      'This setup link is not valid. Use the whole link that the relay printed.',
    );
  }
  if (row.expiresAt <= new Date()) {
    throw new DroverError(
      'TOKEN_EXPIRED',
      'This setup link has expired. Restart the relay to get a new one.',
    );
  }
}

export function setupRoutes(services: Services): Routes {
  return {
    'GET /api/setup': async (_request, response) =>
      sendJson(response, { needed: await needsSetup(services.db) }),
    'POST /api/setup': async (request, response) => {
      const { token, ...user } = await readJson(request, SetupRequest);
      // Once here, so that a stranger cannot make the relay hash passwords, and again where it counts.
      await checkSetupToken(services.db, token);
      await addUser(services, user, async (tx) => {
        await checkSetupToken(tx, token);
        return { teamId: services.firstTeamId, role: 'owner' };
      });
      await sendAuthReply(response, await signIn(services, request, user));
    },
  };
}
