import { appendFileSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS, HOUR_MS } from '@drover/schemas/duration';

const MiB = 1024 * 1024;

/** `keptBytes` is for each kind of log, the file that is being written included. */
export const ROTATION = { fileBytes: 10 * MiB, keptBytes: 50 * MiB, keptMs: 14 * DAY_MS };

/** `daemon-DATE.log`, or `daemon-DATE.MILLISECONDS.log` once it is full, which sorts before it. */
const LOG_FILE = /^([a-z]+)-\d{4}-\d\d-\d\d(?:\.\d+)?\.log$/;

export function logFilesNewestFirst(dir: string): { kind: string; path: string }[] {
  return readdirSync(dir)
    .sort()
    .reverse()
    .flatMap((name) => {
      const kind = LOG_FILE.exec(name)?.[1];
      return kind ? { kind, path: join(dir, name) } : [];
    });
}

/** Deletes what is too old, and the oldest of each kind that has too much. */
function pruneLogs(dir: string): void {
  const totals = new Map<string, number>();
  for (const { kind, path } of logFilesNewestFirst(dir)) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) continue;
    // The newest is counted as full, since it will grow.
    const before = totals.get(kind);
    const total = before === undefined ? ROTATION.fileBytes : before + stats.size;
    totals.set(kind, total);
    if (total > ROTATION.keptBytes || Date.now() - stats.mtimeMs > ROTATION.keptMs)
      rmSync(path, { force: true });
  }
}

/** Several processes share a log, so none keeps it open, and whichever finds it full moves it aside. */
export function appendToLog(dir: string, stem: string, line: string): void {
  const path = join(dir, `${stem}.log`);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  const isFull = size !== undefined && size + Buffer.byteLength(line) > ROTATION.fileBytes;
  if (isFull) renameSync(path, join(dir, `${stem}.${Date.now()}.log`));
  try {
    appendFileSync(path, line, { mode: 0o600 });
  } finally {
    if (isFull || size === undefined) pruneLogs(dir);
  }
}

/** For a process that may run for weeks without a word. */
export function keepLogsPruned(dir: string): void {
  const prune = () => {
    try {
      pruneLogs(dir);
    } catch {
      // "drover doctor" reports a folder that cannot be used.
    }
  };
  prune();
  setInterval(prune, HOUR_MS).unref();
}
