import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@drover/schemas/backoff';
import { isOutage } from '../outage';

const RETRY = { firstMs: 250, maxMs: 5000 };
const GIVE_UP_MS = 10 * 60_000;

/** Asks again while the database is away or full, so that a short outage loses no notification. */
export async function persisting<T>(
  ask: () => Promise<T>,
  signal: AbortSignal,
  since = Date.now(),
): Promise<T> {
  for (let attempt = 0; Date.now() < since + GIVE_UP_MS; attempt++) {
    try {
      return await ask();
    } catch (error) {
      if (!isOutage(error)) throw error;
      await sleep(backoffMs(attempt, RETRY), undefined, { signal });
    }
  }
  throw new Error('It waited too long for the database.');
}
