import type { PrismaClient } from '@drover/prisma';
import { hashToken } from '../tokens';

interface SessionArgs {
  data?: { token?: string };
  where?: { token?: string | { equals?: string } };
}

/** better-auth stores a sign-in's token as it is. Through this client, only its hash reaches the database. */
export function withHashedSessionTokens(db: PrismaClient) {
  return db.$extends({
    query: {
      session: {
        async $allOperations({ args, query }) {
          const { data, where } = args as SessionArgs;
          const sought = typeof where?.token === 'string' ? where.token : where?.token?.equals;
          const token = data?.token ?? sought;
          if (token === undefined) return query(args);

          const hashed = {
            ...args,
            ...(data?.token !== undefined && { data: { ...data, token: hashToken(data.token) } }),
            ...(sought !== undefined && { where: { ...where, token: hashToken(sought) } }),
          };
          const reveal = (row: unknown) =>
            typeof row === 'object' && row !== null && 'token' in row ? { ...row, token } : row;
          const result: unknown = await query(hashed as typeof args);
          return Array.isArray(result) ? result.map(reveal) : reveal(result);
        },
      },
    },
  });
}
