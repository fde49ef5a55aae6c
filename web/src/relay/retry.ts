import { backoffMs } from '@drover/schemas/backoff';
import { isUnconfirmed, type Reason, reasonOf } from '@drover/schemas/errors';

const RETRY = { firstMs: 300, maxMs: 5000 };

const recoveries = new Set<() => void>();

/** The relay or a machine is back, so whatever waits to retry should do so now. */
export function announceRecovery(): void {
  for (const listener of [...recoveries]) listener();
}

export function onRecovery(listener: () => void): () => void {
  recoveries.add(listener);
  return () => recoveries.delete(listener);
}

/** Waits out a backoff, or less if something recovers or the signal aborts. */
export function pause(attempt: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, backoffMs(attempt, RETRY));
    const stopListening = onRecovery(finish);
    signal?.addEventListener('abort', finish);
    function finish() {
      clearTimeout(timer);
      stopListening();
      signal?.removeEventListener('abort', finish);
      resolve();
    }
  });
}

/** Repeats a call until it is confirmed, refused or given up. The call must carry an id that makes that harmless. */
export async function untilConfirmed<T>(
  call: () => Promise<T>,
  { signal, onWaiting }: { signal: AbortSignal; onWaiting(reason: Reason): void },
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      const reason = reasonOf(error);
      if (signal.aborted || !isUnconfirmed(reason)) throw error;
      onWaiting(reason);
    }
    await pause(attempt, signal);
  }
}
