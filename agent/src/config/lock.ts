import { DroverError } from '@drover/schemas/errors';
import { lock } from 'proper-lockfile';

const STALE_MS = 5000;
/** Long enough to outlast the lock of a process that was killed. */
const RETRIES = { retries: 300, minTimeout: 10, maxTimeout: 50, randomize: true };

/** Runs `act` while no other process does so for the same path. */
export async function withLock<T>(path: string, act: () => T | Promise<T>): Promise<T> {
  let lost = false;
  const release = await lock(path, {
    realpath: false,
    stale: STALE_MS,
    retries: RETRIES,
    // The default throws from a timer, which would end the daemon.
    onCompromised: () => {
      lost = true;
    },
  }).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ELOCKED'
      ? new DroverError('TIMEOUT', 'Another Drover command is changing the same files. Try again.', { cause })
      : new DroverError('CONFIG_INVALID', `Drover cannot write to its home folder (${cause.code}).`, {
          cause,
        });
  });
  try {
    return await act();
  } finally {
    if (!lost) await release();
  }
}
