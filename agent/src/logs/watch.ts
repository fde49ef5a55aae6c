import { LOG_LIMITS, type LogBatch, type LogEntry } from '@drover/schemas/daemon-log';
import { clip } from '@drover/schemas/text';
import { readLogs } from './read';

/** An entry's first line and its indented ones, as `fileLog` writes them. */
const ENTRY = /(?<![^\n])(\d{4}-[\d-]+T[\d:.]+Z) (INFO|WARN|ERROR) {1,2}([^\n]*(?:\n {4}[^\n]*)*)/g;
/** Enough for that many entries, with a few stack traces among them. */
const FIRST_LINES = 4 * LOG_LIMITS.entries;

function entriesIn(text: string): LogEntry[] {
  return [...text.matchAll(ENTRY)].map(([, time = '', level = '', message = '']) => ({
    at: Date.parse(time),
    level: level.toLowerCase() as LogEntry['level'],
    text: clip(message.replaceAll('\n    ', '\n'), LOG_LIMITS.textLength),
  }));
}

export async function* watchLog(dir: string, signal: AbortSignal | undefined): AsyncGenerator<LogBatch> {
  let isFirst = true;
  for await (const text of readLogs(dir, { lines: FIRST_LINES, follow: true })) {
    if (signal?.aborted) return;
    const entries = entriesIn(text);
    const replaces = isFirst || entries.length > LOG_LIMITS.entries;
    if (replaces || entries.length > 0) yield { entries: entries.slice(-LOG_LIMITS.entries), replaces };
    isFirst = false;
  }
}
