import { setImmediate as nextTurn } from 'node:timers/promises';

/** A follower that is this far behind is dropped, and starts again from a whole copy. */
const MAX_WAITING = 500_000;
/** Small, since a keystroke may be behind it. A batch that is no longer than this left nothing waiting. */
export const BATCH_CHARACTERS = 128 * 1024;
/** Well under the time after which the follower's call would fail. */
const IDLE_MS = 10_000;

export type Entry = [topic: string, key: string, value?: unknown];

/**
 * The keys that one follower has yet to be told. Each waits once, however often it changes, and its value is
 * read as it leaves. The follower asks for a batch when it has dealt with the last, which acknowledges that.
 */
export class Outbox {
  readonly #waiting = new Map<string, Entry>();
  readonly #waiters = new Set<{ count: number; resolve(): void }>();
  #taken = 0;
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

  /** A JSON array of entries. With `waits`, it is empty only after a long silence. */
  async next(waits: boolean): Promise<string> {
    this.#acknowledge(this.#taken);
    if (waits && this.#waiting.size === 0) await this.#somethingWaits();
    const batch: string[] = [];
    let length = 0;
    for (const [id, [topic, key]] of this.#waiting) {
      const entry = JSON.stringify([topic, key, this.read(topic, key)]);
      this.#waiting.delete(id);
      batch.push(entry);
      length += entry.length;
      if (length > BATCH_CHARACTERS) break;
    }
    this.#taken += batch.length;
    return `[${batch.join()}]`;
  }

  close(): void {
    this.#waiting.clear();
    this.#acknowledge(Infinity);
    this.#wake?.();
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
