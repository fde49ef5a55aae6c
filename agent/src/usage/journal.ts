import { open } from 'node:fs/promises';
import { Timestamp } from '@drover/schemas/fields';
import { UsageFigures } from '@drover/schemas/usage';
import { z } from 'zod';
import type { SessionFolder } from '../sessions/store';

/** The `UsageEvent`s of a session that has no terminal, one on each line. Only ever appended to. */
export const USAGE_JOURNAL = 'usage.jsonl';
export const JOURNAL_FORMAT = 1;

const MAX_FILE_BYTES = 256 * 1024 * 1024;
const Name = z.string().min(1).max(1024);

export const UsageEvent = z.object({
  /** A repeated one replaces the earlier. */
  id: Name,
  at: Timestamp,
  model: z.string().max(1024).optional(),
  figures: UsageFigures,
  /** With one, the figures are all that this series has used so far. Without, they are one request's or turn's own. */
  series: Name.optional(),
});
export type UsageEvent = z.infer<typeof UsageEvent>;

/** Where a driver writes down what its agent reports, for a daemon to count then or later. */
export class UsageJournal {
  readonly #path: string;
  #written: Promise<unknown> = Promise.resolve();
  /** Whether the file may end in half a line. */
  #isTorn = true;

  constructor(folder: SessionFolder) {
    this.#path = folder.pathOf(USAGE_JOURNAL);
  }

  /** Events keep the order of these calls. Resolves once it is on disk, and rejects one that is malformed. */
  append(event: UsageEvent): Promise<void> {
    const writing = this.#written.then(() => this.#write(UsageEvent.parse(event)));
    this.#written = writing.catch(() => {});
    return writing;
  }

  async #write(event: UsageEvent): Promise<void> {
    const file = await open(this.#path, 'a', 0o600);
    try {
      const { size } = await file.stat();
      if (size > MAX_FILE_BYTES) throw new Error('The usage journal has reached its size limit');
      const lead = this.#isTorn && size > 0 ? '\n' : '';
      this.#isTorn = true;
      await file.appendFile(`${lead}${JSON.stringify({ format: JOURNAL_FORMAT, ...event })}\n`);
      await file.datasync();
      this.#isTorn = false;
    } finally {
      await file.close();
    }
  }
}
