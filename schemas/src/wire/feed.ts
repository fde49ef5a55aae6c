/**
 * Changes waiting for one subscriber. A newer value replaces an unread one of the same key,
 * so a slow subscriber costs one value for each thing that it watches.
 */
export class Feed<T> implements AsyncIterable<T[]> {
  readonly #unread = new Map<string, T>();
  #wake: (() => void) | undefined;
  #ending: { error?: unknown } | undefined;

  constructor(signal?: AbortSignal) {
    if (signal?.aborted) this.end();
    signal?.addEventListener('abort', () => this.end(), { once: true });
  }

  put(key: string, value: T): void {
    if (this.#ending) return;
    this.#unread.delete(key);
    this.#unread.set(key, value);
    this.#wake?.();
  }

  /** The subscriber still gets what is unread, and then the error if there is one. */
  end(error?: unknown): void {
    this.#ending ??= { error };
    this.#wake?.();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T[]> {
    while (true) {
      if (this.#unread.size > 0) {
        const batch = [...this.#unread.values()];
        this.#unread.clear();
        yield batch;
      } else if (this.#ending) {
        if (this.#ending.error) throw this.#ending.error;
        return;
      } else {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    }
  }
}

interface Watched<T> {
  read(): T | Promise<T>;
  /** Calls `changed` on every change, until the function that it returns is called. */
  subscribe(changed: () => void): () => void;
}

/** Yields a value now and again after each change, skipping changes that the subscriber was too slow for. */
export async function* watchValue<T>(watched: Watched<T>, signal?: AbortSignal): AsyncGenerator<T> {
  const changes = new Feed<null>(signal);
  const unsubscribe = watched.subscribe(() => changes.put('', null));
  try {
    changes.put('', null);
    for await (const _ of changes) yield await watched.read();
  } finally {
    unsubscribe();
  }
}
