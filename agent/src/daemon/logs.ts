import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const MAX_READ_BYTES = 4 * 1024 * 1024;
const FOLLOW_MS = 250;

async function newestLog(dir: string): Promise<string | undefined> {
  const names = await readdir(dir).catch(() => []);
  const newest = names
    .filter((name) => /^daemon-[\d-]+\.log$/.test(name))
    .sort()
    .at(-1);
  return newest && join(dir, newest);
}

async function readFrom(file: string, offset: number): Promise<{ text: string; end: number }> {
  await using handle = await open(file);
  const { size } = await handle.stat();
  const start = Math.max(Math.min(offset, size), size - MAX_READ_BYTES);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(size - start), 0, size - start, start);
  return { text: buffer.toString('utf8', 0, bytesRead), end: start + bytesRead };
}

/** Yields the last lines of the daemon's newest log and, with `follow`, whatever is added, across days. */
export async function* readLogs(
  dir: string,
  options: { lines: number; follow?: boolean },
): AsyncGenerator<string> {
  let file = await newestLog(dir);
  let { text, end } = file ? await readFrom(file, 0) : { text: '', end: 0 };
  yield text
    .split('\n')
    .slice(-options.lines - 1)
    .join('\n');
  while (options.follow) {
    await sleep(FOLLOW_MS);
    const previous = file;
    file = await newestLog(dir);
    if (!file) continue;
    ({ text, end } = await readFrom(file, file === previous ? end : 0));
    yield text;
  }
}
