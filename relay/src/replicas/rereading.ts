import type { Log } from '../log';
import type { Entry } from './outbox';
import type { News, Replicas } from './replicas';

/**
 * Brings a relay up to its PostgreSQL: as news comes, after any may have been missed, and on a timer.
 * A relay on its own needs the timer too, since a commit can take effect and still be reported as failed.
 */
export class Rereading {
  /** Topics of which everything must be read again. One that fails stays until the next poll. */
  readonly #stale = new Set<News>();
  readonly #timer: NodeJS.Timeout;
  #running: Promise<void> | undefined;
  #closed = false;

  constructor(
    private readonly replicas: Replicas,
    private readonly log: Log,
    pollMs: number,
  ) {
    this.#timer = setInterval(() => this.#reread((news) => news.isPolled === true), pollMs);
  }

  async hear(entries: Entry[]): Promise<void> {
    const readings = [...this.replicas.news].map(async ([topic, news]) => {
      const keys = entries.flatMap((entry) => (entry[0] === topic ? entry[1] : []));
      try {
        if (keys.length > 0) await news.changed(keys);
      } catch (err) {
        this.#failed(news, err);
      }
    });
    await Promise.all(readings);
  }

  everything(): Promise<void> {
    return this.#reread(() => true);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#stale.clear();
    await this.#running;
  }

  async #reread(isStale: (news: News) => boolean): Promise<void> {
    if (this.#closed) return;
    for (const news of this.replicas.news.values()) if (isStale(news)) this.#stale.add(news);
    if (this.#stale.size > 0) this.#running ??= this.#run();
    await this.#running;
  }

  async #run(): Promise<void> {
    const failures = new Map<News, unknown>();
    // A topic that goes stale again meanwhile comes round again.
    for (const news of this.#stale) {
      this.#stale.delete(news);
      try {
        await news.missed?.();
      } catch (err) {
        failures.set(news, err);
      }
    }
    for (const [news, err] of failures) this.#failed(news, err);
    this.#running = undefined;
  }

  #failed(news: News, err: unknown): void {
    this.#stale.add(news);
    this.log.warn({ err }, 'Could not check the database for changes');
  }
}
