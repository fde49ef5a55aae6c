import { DroverError, reasonOf } from '@drover/schemas/errors';

const MESSAGE =
  "The relay's disk is full, so it cannot save anything. Free some space: it needs 32 MiB, or 72 for a new database.";

/** Wrapped, because Prisma replaces an error that has a `code` with one of its own. */
export const noRoom = (cause: Error) =>
  new Error(MESSAGE, { cause: new DroverError('DISK_FULL', MESSAGE, { cause }) });

/** For `catch`, on a write that a reader should not be turned away for. */
export function unlessDiskFull(error: unknown): void {
  if (reasonOf(error).code !== 'DISK_FULL') throw error;
}
