import { setImmediate as nextTurn } from 'node:timers/promises';

/** A follower that is this far behind is dropped, and starts again from a whole copy. */
const MAX_WAITING = 500_000;
/** Small, since a keystroke may be behind it. */
const PIECE_CHARACTERS = 128 * 1024;
/** Well under the time after which the follower's call would fail. */
const IDLE_MS = 10_000;

export type Entry = [topic: string, key: string, value?: unknown];

/** A batch is a JSON array of entries, and leaves in as many pieces as it needs. */
export interface Piece {
  text: string;
  endsBatch: boolean;
  /** Nothing was left waiting behind it. */
  isLast: boolean;
}

/**
 * The keys that one follower has yet to be told. Each waits once, however often it changes, and its value is
 * read as it leaves. The follower asks for a batch when it has dealt with the last, which acknowledges that.
 */
export class Outbox {
  readonly #waiting = new Map<string, Entry>();
  readonly #waiters = new Set<{ count: number; resolve(): void }>();
  #taken = 0;
  #unsent = '';
  #wake: (() => void) | undefined;

  constructor(
    private readonly read: (topic: string, key: string) => unknown,
    private readonly overflowed: () => void,
  ) {}

  put(topic: string, key: string): void {
    this.#waiting.set(`${topic} ${key}`, [topic, key]);
    if (this.#waiting.size > MAX_WAITING) this.overflowed();
    this.#wake?.();
  }

  /** Resolves when the follower has dealt with all that is here now, or has gone. */
  delivered(): Promise<void> {
    const count = this.#taken + this.#waiting.size;
    return new Promise((resolve) => this.#waiters.add({ count, resolve }));
  }

  /** With `waits`, a batch is empty only after a long silence. */
  async next(waits: boolean): Promise<Piece> {
    if (!this.#unsent) {
      this.#acknowledge(this.#taken);
      if (waits && this.#waiting.size === 0) await this.#somethingWaits();
      this.#unsent = this.#takeBatch();
    }
    const text = this.#unsent.slice(0, PIECE_CHARACTERS);
    this.#unsent = this.#unsent.slice(PIECE_CHARACTERS);
    const endsBatch = !this.#unsent;
    return { text, endsBatch, isLast: endsBatch && this.#waiting.size === 0 };
  }

  close(): void {
    this.#waiting.clear();
    this.#acknowledge(Infinity);
    this.#wake?.();
  }

  #takeBatch(): string {
    const batch: string[] = [];
    let length = 0;
    for (const [id, [topic, key]] of this.#waiting) {
      const entry = JSON.stringify([topic, key, this.read(topic, key)]);
      this.#waiting.delete(id);
      batch.push(entry);
      length += entry.length;
      if (length > PIECE_CHARACTERS / 2) break;
    }
    this.#taken += batch.length;
    return `[${batch.join()}]`;
  }

  #acknowledge(count: number): void {
    for (const waiter of this.#waiters) {
      if (waiter.count > count) return;
      this.#waiters.delete(waiter);
      waiter.resolve();
    }
  }

  async #somethingWaits(): Promise<void> {
    const idle = setTimeout(() => this.#wake?.(), IDLE_MS).unref();
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    clearTimeout(idle);
    // What changes together leaves together.
    await nextTurn();
  }
}
