import { mkdirSync } from 'node:fs';
import { inspect } from 'node:util';
import { clip } from '@drover/schemas/text';
import { appendToLog } from './logs/files';

const MAX_ENTRY_LENGTH = 64 * 1024;

export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(message: string, cause?: unknown): void;
}

export const silentLog: Log = { info() {}, warn() {}, error() {} };

/** Appends to `<name>-YYYY-MM-DD.log` in `dir`, and to standard error as well with `echo`. */
export function fileLog(dir: string, name: string, { echo = false } = {}): Log {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const write = (level: string, message: string) => {
    const time = new Date().toISOString();
    // Indented, so that text from a file or a peer cannot pass for an entry of its own.
    const text = clip(message, MAX_ENTRY_LENGTH)
      .replace(/[^\P{Cc}\n\t]/gu, '�')
      .replaceAll('\n', '\n    ');
    const line = `${time} ${level} ${text}\n`;
    if (echo) process.stderr.write(line);
    try {
      appendToLog(dir, `${name}-${time.slice(0, 10)}`, line);
    } catch {
      // A full disk must not take the sessions down with the log.
    }
  };
  return {
    info: (message) => write('INFO ', message),
    warn: (message) => write('WARN ', message),
    error: (message, cause) =>
      write('ERROR', cause === undefined ? message : `${message}: ${inspect(cause)}`),
  };
}
