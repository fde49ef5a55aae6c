import type { PrismaClient } from '@drover/prisma';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import { hashToken } from '../tokens';
import type { Replicas } from './replicas';

export type Limiter = RateLimiterAbstract;

/** `duration` is in seconds. */
export type NewLimiter = (name: string, limit: { points: number; duration: number }) => Limiter;

/** Keys hold addresses and emails, of any length. */
class SharedLimiter extends RateLimiterPostgres {
  override getKey(key: string | number): string {
    return `${this.keyPrefix} ${hashToken(String(key))}`;
  }
}

/** Replicas count in the database, so that adding one gives a guesser no more tries. */
export function limiters(db: PrismaClient, replicas: Replicas): NewLimiter {
  if (!replicas.areShared) return (_name, limit) => new RateLimiterMemory(limit);
  const storeClient = {
    async query({ text, values }: { text: string; values: unknown[] }) {
      const found = await db.$queryRawUnsafe<{ points: number; expire: bigint }[]>(text, ...values);
      return { rowCount: found.length, rows: found.map((row) => ({ ...row, expire: Number(row.expire) })) };
    },
  };
  const store = { storeClient, storeType: 'client', tableName: 'rate_limit', tableCreated: true };
  return (keyPrefix, limit) =>
    new SharedLimiter({ ...store, ...limit, keyPrefix, clearExpiredByTimeout: false });
}
