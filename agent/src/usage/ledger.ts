import type { SessionFolder } from '../sessions/store';
import { GAP, JournalLine, USAGE_JOURNAL, type UsageEvent, UsageJournal } from './journal';
import { type Place, readOn } from './tail';

const MAX_EVENTS = 200_000;

/** A session's journal as the daemon has read it. */
export class Ledger {
  /** By id, in the order in which each first came. */
  readonly events = new Map<string, UsageEvent>();
  /** Rises when `events` may have changed. */
  version = 0;
  #isFull = false;
  #place: Place | undefined;
  readonly #journal: UsageJournal;

  constructor(private readonly folder: SessionFolder) {
    this.#journal = new UsageJournal(folder);
  }

  get note(): string | undefined {
    if (this.#isFull) return `Only its first ${MAX_EVENTS} reports are counted.`;
    return this.events.has(GAP) ? 'Some usage may be missing, since it could not always be read.' : undefined;
  }

  async catchUp(): Promise<void> {
    this.#place = await readOn(this.folder.pathOf(USAGE_JOURNAL), this.#place, (record) => {
      const { data: event } = JournalLine.safeParse(record);
      if (!event) return;
      this.version++;
      const known = this.events.get(event.id);
      // One that is told again after a resume must not move to another day.
      if (known) this.events.set(event.id, { ...event, at: known.at });
      else if (this.events.size < MAX_EVENTS) this.events.set(event.id, event);
      else this.#isFull = true;
    });
  }

  /** Only for a session whose driver keeps no journal. */
  async add(events: UsageEvent[]): Promise<void> {
    if (events.length === 0 || this.#isFull) return;
    await this.#journal.appendAll(events);
    await this.catchUp();
  }
}
