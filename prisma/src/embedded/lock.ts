import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

// Its version is pinned: 1.6 crashes Node 20 as it loads.
const { tryLock }: { tryLock(fd: number): boolean } = createRequire(import.meta.url)('fs-native-extensions');

export class DatabaseLockedError extends Error {
  override readonly name = 'DatabaseLockedError';
}

/**
 * Two PGlites on one folder lose writes. The kernel holds this lock for as long as the process lives,
 * so it cannot go stale after a kill, nor lapse while the process is busy or suspended.
 */
export function lockFolder(dir: string): () => void {
  const fd = openSync(join(dir, 'lock'), 'a', 0o600);
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  throw new DatabaseLockedError(`Another process has the database in ${dir} open.`);
}
