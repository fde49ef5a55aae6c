import { apiKey } from '@better-auth/api-key';
import type { PrismaClient } from '@drover/prisma';
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { organization } from 'better-auth/plugins/organization';
import type { Log } from '../log';
import { TOKEN_PREFIXES } from '../tokens';
import { withHashedSessionTokens } from './hashed-sessions';
import { PASSWORD_LENGTH } from './users';

const SIGN_IN_SECONDS = 30 * 24 * 60 * 60;

interface AuthOptions {
  db: PrismaClient;
  log: Log;
  secret: string;
  publicUrl: string | undefined;
}

export type Auth = ReturnType<typeof createAuth>;

/** better-auth, as a library. Only the routes in sign-in.ts reach it from outside. */
export function createAuth({ db, log, secret, publicUrl }: AuthOptions) {
  return betterAuth({
    secret,
    baseURL: publicUrl ?? 'http://localhost',
    database: prismaAdapter(withHashedSessionTokens(db), { provider: 'postgresql' }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    session: { expiresIn: SIGN_IN_SECONDS },
    advanced: { cookiePrefix: 'drover', useSecureCookies: publicUrl?.startsWith('https:') ?? false },
    telemetry: { enabled: false },
    // Its limiter counts right passwords too, and believes X-Forwarded-For. See sign-in-limits.ts.
    rateLimit: { enabled: false },
    logger: { log: (level, message) => log[level === 'error' ? 'warn' : 'debug']({ from: 'auth' }, message) },
    plugins: [
      organization({ allowUserToCreateOrganization: false }),
      apiKey({ defaultPrefix: TOKEN_PREFIXES.apiKey, rateLimit: { enabled: false } }),
    ],
  });
}
