import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { logFilesNewestFirst } from './files';

const MAX_READ_BYTES = 4 * 1024 * 1024;
const FOLLOW_MS = 250;

/** A file is known by its inode, which it keeps when it is moved aside. */
interface Place {
  inode: number;
  offset: number;
}

const daemonLogs = (dir: string) =>
  existsSync(dir)
    ? logFilesNewestFirst(dir).flatMap(({ kind, path }) => (kind === 'daemon' ? path : []))
    : [];

/** What the daemon has logged since a place, in however many files, up to the bound. */
async function readSince(dir: string, since?: Place): Promise<{ text: string; end?: Place }> {
  const files = daemonLogs(dir);
  const parts: Buffer[] = [];
  let room = MAX_READ_BYTES;
  let end: Place | undefined;
  for (const path of files) {
    await using handle = await open(path).catch((error) => {
      if (error.code !== 'ENOENT') throw error;
      return undefined;
    });
    if (!handle) break;
    const { size, ino: inode } = await handle.stat();
    const isReached = inode === since?.inode;
    const start = Math.max(isReached ? Math.min(since.offset, size) : 0, size - room);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(size - start), 0, size - start, start);
    parts.unshift(buffer.subarray(0, bytesRead));
    end ??= { inode, offset: start + bytesRead };
    room -= bytesRead;
    if (isReached || room === 0) break;
  }
  // A file was moved aside meanwhile, so the next look takes it all again.
  if (daemonLogs(dir).join() !== files.join()) return { text: '', end: since };
  return { text: Buffer.concat(parts).toString(), end };
}

/** Yields the last lines of the daemon's log and, with `follow`, whatever is added, across files. */
export async function* readLogs(
  dir: string,
  options: { lines: number; follow?: boolean },
): AsyncGenerator<string> {
  let { text, end } = await readSince(dir);
  yield text
    .split('\n')
    .slice(-options.lines - 1)
    .join('\n');
  while (options.follow) {
    await sleep(FOLLOW_MS);
    ({ text, end } = await readSince(dir, end));
    yield text;
  }
}
