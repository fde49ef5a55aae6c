import { EventEmitter, once } from 'node:events';

interface Events {
  /** `route` is one of the relay's own, never what the client sent. */
  request: [{ route: string; status: number; seconds: number }];
  call: [{ procedure: string; outcome: string; seconds: number }];
  idle: [];
}

/** The requests and calls under way, which a graceful stop waits for and the metrics count. */
export class Activity extends EventEmitter<Events> {
  #open = 0;
  #refusing = false;

  get open(): number {
    return this.#open;
  }

  /** Whether the relay is finishing what it has, and takes no more. */
  get refusing(): boolean {
    return this.#refusing;
  }

  /** Counts something as under way. Call the result once when it ends, which gives the seconds that it took. */
  begin(): () => number {
    const startedAt = performance.now();
    this.#open++;
    return () => {
      if (--this.#open === 0) this.emit('idle');
      return (performance.now() - startedAt) / 1000;
    };
  }

  async track<T>(act: () => Promise<T>): Promise<T> {
    const end = this.begin();
    try {
      return await act();
    } finally {
      end();
    }
  }

  /** Resolves once nothing is under way. */
  async drain(): Promise<void> {
    this.#refusing = true;
    if (this.#open > 0) await once(this, 'idle');
  }
}
