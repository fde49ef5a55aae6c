import type { IncomingMessage } from 'node:http';
import { knownReason } from '@drover/schemas/errors';
import { addressOf, networkOf } from '../http/client-address';
import type { Limiter, NewLimiter } from '../replicas/limiters';
import { tooMany } from '../too-many';

const ATTEMPTS = 'attempts to sign in';
const MAX_PENDING_PER_ADDRESS = 32;

/** Limits wrong passwords and links. Right ones cost nothing, so a busy office or script is never locked out. */
export class SignInLimits {
  readonly #byAccount: Limiter;
  readonly #byAddress: Limiter;
  /** Attempts that are not yet counted. Without a bound, guesses sent at once would all be tried. */
  readonly #pending = new Map<string, number>();

  constructor(newLimiter: NewLimiter) {
    this.#byAccount = newLimiter('passwords', { points: 10, duration: 5 * 60 });
    this.#byAddress = newLimiter('sign-ins', { points: 60, duration: 60 });
  }

  /** An attempt fails by throwing, or with a response that is a refusal. */
  async attempt<T>(
    { address, email }: { address: string; email?: string },
    run: () => Promise<T>,
  ): Promise<T> {
    const network = networkOf(address);
    const counters = new Map([[this.#byAddress, network]]);
    if (email) counters.set(this.#byAccount, `${network} ${email}`);
    const penalise = () => Promise.all([...counters].map(([limiter, key]) => limiter.penalty(key)));
    try {
      if (this.#countPending(network, 1) > MAX_PENDING_PER_ADDRESS) throw tooMany(ATTEMPTS, 1000);
      for (const [limiter, key] of counters) {
        const state = await limiter.get(key);
        if (state && state.remainingPoints <= 0) throw tooMany(ATTEMPTS, state.msBeforeNext);
      }
      const result = await run().catch(async (error) => {
        if (knownReason(error)?.code !== 'DATABASE_UNAVAILABLE') await penalise();
        throw error;
      });
      if (result instanceof Response && !result.ok) await penalise();
      return result;
    } finally {
      this.#countPending(network, -1);
    }
  }

  /** For an attempt that names no account, such as a link. */
  attemptFrom<T>(request: IncomingMessage, run: () => Promise<T>): Promise<T> {
    return this.attempt({ address: addressOf(request) }, run);
  }

  #countPending(address: string, change: number): number {
    const count = (this.#pending.get(address) ?? 0) + change;
    if (count === 0) this.#pending.delete(address);
    else this.#pending.set(address, count);
    return count;
  }
}
