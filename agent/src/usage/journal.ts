import { open } from 'node:fs/promises';
import { isDiskFull } from '@drover/schemas/errors';
import { Timestamp } from '@drover/schemas/fields';
import { UsageFigures } from '@drover/schemas/usage';
import { z } from 'zod';
import { RetryForRoom } from '../local/retry-for-room';
import type { SessionFolder } from '../sessions/store';

/** A session's `UsageEvent`s, one on each line. Its driver appends them, or for a terminal the daemon. */
export const USAGE_JOURNAL = 'usage.jsonl';

/** The id of an event which says that the agent's usage could not always be read. */
export const GAP = 'gap';

const FORMAT = 1;
const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_WAITING_EVENTS = 100_000;
const MAX_OWED_LENGTH = 8 * 1024 * 1024;
const Name = z.string().min(1).max(1024);

export const UsageEvent = z.object({
  /** Within its session. A repeated one replaces the earlier, but keeps its time. */
  id: Name,
  at: Timestamp,
  model: z.string().max(1024).optional(),
  figures: UsageFigures,
  /** With one, the figures are all that this series has used so far. Without, they are one request's or turn's own. */
  series: Name.optional(),
  /** A checkpoint that was reached outside this session. Only what comes on top of it counts. */
  isBaseline: z.boolean().optional(),
  /** Set on what an ACP agent said. Its provider says what that means. */
  acp: z
    .object({
      /** The answer to a prompt, an update's `_meta.usage`, a cost, or a slash command that it was given. */
      origin: z.enum(['result', 'chunk', 'cost', 'command']),
      /** Different for each process. */
      run: z.string(),
      command: z.string().optional(),
      meta: z.unknown().optional(),
    })
    .optional(),
});
export type UsageEvent = z.infer<typeof UsageEvent>;

/** A line of the journal. */
export const JournalLine = UsageEvent.extend({ format: z.literal(FORMAT) });

const lineOf = (event: UsageEvent) => `${JSON.stringify({ format: FORMAT, ...UsageEvent.parse(event) })}\n`;

/** Where a driver writes down what its agent reports, for a daemon to count then or later. */
export class UsageJournal {
  readonly #path: string;
  #written: Promise<unknown> = Promise.resolve();
  /** The events that will be written together next, since each write waits for the disk. */
  #batch: { lines: string[]; written: Promise<void> } | undefined;
  /** Whether the file may end in half a line. */
  #isTorn = true;
  /** What a full disk refused. Part of it may be in the file, which is harmless, as each event has an id. */
  #owed = '';
  readonly #retry: RetryForRoom | undefined;

  /** An agent says each thing only once, so with `onNoRoom` what a full disk refuses waits in memory. */
  constructor(folder: SessionFolder, onNoRoom?: (error: unknown) => void) {
    this.#retry = onNoRoom && new RetryForRoom({ again: () => this.settled(), onError: onNoRoom });
    this.#path = folder.pathOf(USAGE_JOURNAL);
  }

  /** Events keep the order of these calls. Resolves once it is on disk, and rejects one that is malformed. */
  append(event: UsageEvent): Promise<void> {
    return this.appendAll([event]);
  }

  async appendAll(events: UsageEvent[]): Promise<void> {
    const lines = events.map(lineOf).join('');
    this.#batch ??= this.#nextBatch();
    if (this.#batch.lines.length >= MAX_WAITING_EVENTS) throw new Error('Too much usage waits to be written');
    this.#batch.lines.push(lines);
    return this.#batch.written;
  }

  /** Resolves once every event so far has been written, or has failed. */
  async settled(): Promise<void> {
    if (this.#owed) this.#batch ??= this.#nextBatch();
    await this.#written;
  }

  #nextBatch() {
    const lines: string[] = [];
    const written = this.#written.then(() => {
      this.#batch = undefined;
      return this.#writeOrOwe(lines.join(''));
    });
    this.#written = written.catch(() => {});
    return { lines, written };
  }

  async #writeOrOwe(lines: string): Promise<void> {
    if (!this.#retry) return this.#write(lines);
    const fits = this.#owed.length < MAX_OWED_LENGTH;
    this.#owed += fits ? lines : '';
    let failure: unknown;
    await this.#retry.attempt(async () => {
      try {
        await this.#write(this.#owed);
      } catch (error) {
        if (isDiskFull(error)) throw error;
        failure = error;
      }
      this.#owed = '';
    });
    if (failure) throw failure;
    if (!fits && lines) throw new Error('Too much usage waits for room on the disk');
  }

  async #write(lines: string): Promise<void> {
    if (lines === '') return;
    const file = await open(this.#path, 'a', 0o600);
    try {
      const { size } = await file.stat();
      if (size > MAX_FILE_BYTES) throw new Error('The usage journal has reached its size limit');
      const lead = this.#isTorn && size > 0 ? '\n' : '';
      this.#isTorn = true;
      await file.appendFile(lead + lines);
      await file.datasync();
      this.#isTorn = false;
    } finally {
      await file.close();
    }
  }
}
