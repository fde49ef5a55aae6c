import type { PrismaClient } from '@drover/prisma';
import { PASSWORD_LENGTH } from '@drover/schemas/sign-in';
import { type BetterAuthPlugin, betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { z } from 'zod';
import { basePathOf } from '../http/base-path';
import type { Log } from '../log';
import { withHashedSessionTokens } from './hashed-sessions';

const SIGN_IN_SECONDS = 30 * 24 * 60 * 60;

interface AuthOptions {
  db: PrismaClient;
  log: Log;
  secret: string;
  publicUrl: string | undefined;
}

/** Signs in someone who has shown who they are by other means than a password. It has no address. */
const vouchedSignIn = {
  id: 'vouched-sign-in',
  endpoints: {
    signInVouched: createAuthEndpoint.serverOnly(
      { method: 'POST', body: z.object({ userId: z.string() }) },
      async (ctx) => {
        const { internalAdapter } = ctx.context;
        const user = await internalAdapter.findUserById(ctx.body.userId);
        if (!user) throw ctx.error('NOT_FOUND');
        await setSessionCookie(ctx, { user, session: await internalAdapter.createSession(user.id) });
        return ctx.json({});
      },
    ),
  },
} satisfies BetterAuthPlugin;

export type Auth = ReturnType<typeof createAuth>;

/** better-auth, as a library. Only this folder's routes reach it from outside. */
export function createAuth({ db, log, secret, publicUrl }: AuthOptions) {
  const basePath = basePathOf(publicUrl);
  return betterAuth({
    secret,
    baseURL: new URL(publicUrl ?? 'http://localhost').origin,
    database: prismaAdapter(withHashedSessionTokens(db), { provider: 'postgresql' }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    session: { expiresIn: SIGN_IN_SECONDS },
    advanced: {
      // Named for the sub-path, or a cookie left by a relay at the host's root would hide it.
      cookiePrefix: `drover${basePath.replaceAll('/', '.')}`,
      defaultCookieAttributes: { path: basePath || '/' },
      useSecureCookies: publicUrl?.startsWith('https:') ?? false,
    },
    telemetry: { enabled: false },
    // Its limiter counts right passwords too, and believes X-Forwarded-For. See sign-in-limits.ts.
    rateLimit: { enabled: false },
    logger: { log: (level, message) => log[level === 'error' ? 'warn' : 'debug']({ from: 'auth' }, message) },
    plugins: [vouchedSignIn],
  });
}
