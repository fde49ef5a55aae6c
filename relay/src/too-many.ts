import { DroverError } from '@drover/schemas/errors';
import { RateLimiterRes } from 'rate-limiter-flexible';
import type { Limiter } from './replicas/limiters';

/** A rate limit's refusal, which says how long to wait. */
export function tooMany(what: string, waitMs: number): DroverError {
  const minutes = Math.ceil(waitMs / 60_000);
  const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
  return new DroverError('LIMIT_EXCEEDED', `Too many ${what}. Try again in ${wait}.`);
}

/** Takes a point, or refuses. */
export async function spend(limiter: Limiter, key: string, what: string): Promise<void> {
  await limiter.consume(key).catch((state) => {
    if (!(state instanceof RateLimiterRes)) throw state;
    throw tooMany(what, state.msBeforeNext);
  });
}
