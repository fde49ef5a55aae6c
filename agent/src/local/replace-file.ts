import { rm, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';

/**
 * Replaces a private file whole or not at all, synced, and in the order of the calls.
 * The library is not given the data: its single write stops short on a nearly full disk, and it keeps that half.
 */
export const replaceFile = (path: string, data: string | Uint8Array): Promise<void> =>
  writeFileAtomic(path, '', { mode: 0o600, tmpfileCreated: (draft) => writeFile(draft, data) });

/** Rejects if a small file could not be written in that folder now. */
export async function requireRoomBeside(path: string): Promise<void> {
  await replaceFile(`${path}.trial`, ' '.repeat(4096));
  await rm(`${path}.trial`, { force: true });
}
