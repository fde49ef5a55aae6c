import { DroverError } from '@drover/schemas/errors';

export const noRoom = (cause: Error) =>
  new DroverError(
    'DISK_FULL',
    "The relay's disk is full, so it cannot save anything. Free some space: it needs 32 MiB.",
    { cause },
  );

/** For `catch`, on a write that a reader should not be turned away for. */
export function unlessDiskFull(error: unknown): void {
  if (!(error instanceof DroverError && error.code === 'DISK_FULL')) throw error;
}
