import { DroverError } from '@drover/schemas/errors';

/** A rate limit's refusal, which says how long to wait. */
export function tooMany(what: string, waitMs: number): DroverError {
  const minutes = Math.ceil(waitMs / 60_000);
  const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
  return new DroverError('LIMIT_EXCEEDED', `Too many ${what}. Try again in ${wait}.`);
}
