/** How many entries one batch or one page holds, and how long each one's text may be. */
export const LOG_LIMITS = { entries: 500, textLength: 2000 };

export interface LogEntry {
  at: number;
  level: 'info' | 'warn' | 'error';
  text: string;
}

/** What `logs.watch` yields: the end of the log, and then what is added. */
export interface LogBatch {
  entries: LogEntry[];
  /** Set when it does not follow on from the last batch: it is the first, or too much was written to send. */
  replaces: boolean;
}
