import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';

const CHECK_MS = 5000;
/** The share of the time since the last check below which the process counts as resting. */
const RESTING = 0.05;
const WORTH_TRIMMING_BYTES = 8 * 1024 * 1024;

/** The inspector's is the only collection that Node offers which also shrinks the heap. This opens no port. */
async function collect(): Promise<void> {
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/**
 * V8 keeps the heap that a start or a busy spell grew until there is more work, and a daemon mostly has none.
 * This gives it back once the daemon rests.
 */
export function trimMemoryAtRest(): void {
  let trimmedTo = 0;
  let since = performance.eventLoopUtilization();
  const heapBytes = () => getHeapStatistics().total_physical_size;
  const timer = setInterval(async () => {
    const { utilization } = performance.eventLoopUtilization(since);
    since = performance.eventLoopUtilization();
    if (utilization > RESTING || heapBytes() - trimmedTo < WORTH_TRIMMING_BYTES) return;
    // Node can be built without the inspector.
    await collect().catch(() => clearInterval(timer));
    trimmedTo = heapBytes();
  }, CHECK_MS).unref();
}
