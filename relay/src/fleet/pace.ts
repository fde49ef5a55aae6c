import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_GAP_MS = 400;
const MACHINES_PER_MS = 4;

/** A watcher redraws its lists after each batch of changes, so the larger its fleet, the longer they gather. */
export async function gather(machines: number): Promise<void> {
  const gapMs = Math.min(LONGEST_GAP_MS, Math.floor(machines / MACHINES_PER_MS));
  if (gapMs > 0) await sleep(gapMs);
}
