import { statfsSync } from 'node:fs';
import { DriverAdapterError } from '@prisma/driver-adapter-utils';

/** One more file of the write-ahead log, and as much again for the tables. */
const RESERVE_BYTES = 32 * 1024 * 1024;
/** What an empty database takes. */
export const NEW_DATABASE_BYTES = 40 * 1024 * 1024;

/** The thread's exit code when the log could not be written all the same. */
export const EXIT_NO_ROOM = 28;

const DISK_FULL = '53100';
const READ_ONLY = '25006';

/** Makes the error that callers get when there is no room to write. */
export type NoRoom = (cause: Error) => Error;

export function hasRoom(dir: string, forBytes = 0): boolean {
  const { bavail, blocks, bsize } = statfsSync(dir);
  // Some network file systems report no size at all.
  return blocks === 0 || bavail * bsize >= RESERVE_BYTES + forBytes;
}

export function requireRoom(dir: string, forBytes = 0): void {
  if (!hasRoom(dir, forBytes))
    throw new DriverAdapterError({ kind: 'GenericJs', id: 0, originalCode: DISK_FULL });
}

/** Nothing but a lack of room makes this database read-only. */
export const isForLackOfRoom = ({ originalCode }: DriverAdapterError['cause']) =>
  originalCode === DISK_FULL || originalCode === READ_ONLY;
