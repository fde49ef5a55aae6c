import { setTimeout as sleep } from 'node:timers/promises';
import type { Reason } from '@drover/schemas/errors';
import type { Services } from '../services';

/** Every client, however old, takes this code as a reason to dial and ask again. */
export const STOPPING: Reason = { code: 'CONNECTION_LOST', message: 'The relay is stopping. Try again.' };

/** The first half of a graceful stop. Sockets stay open through it, as the calls under way need them. */
export async function windDown(services: Services, stopListening: () => void): Promise<void> {
  const { activity, config, health, log, notifications } = services;
  health.stopping = true;
  await sleep(config.stopDelayMs);
  stopListening();

  const finished = Promise.all([activity.drain(), notifications.drain()]).then(() => true);
  if (!(await Promise.race([finished, sleep(config.stopGraceMs, false, { ref: false })]))) {
    log.warn({ inFlight: activity.open }, 'Calls or notifications did not finish in time, and are cut off');
  }
  // The last call's reply is sent a moment after it ends.
  await sleep(0);
}
