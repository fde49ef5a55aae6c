import { setTimeout as sleep } from 'node:timers/promises';
import type { Foundations } from '../services';

const PROBE = { everyMs: 5000, timeoutMs: 3000 };

/** Whether this relay should be sent new connections. */
export class Health {
  stopping = false;
  #databaseIsUp = true;
  #probe: Promise<void> | undefined;
  readonly #timer: NodeJS.Timeout | undefined;

  constructor(private readonly needs: Foundations) {
    // This logs an outage as it begins, and keeps a connection open, by which a restore knows of this relay.
    if (needs.config.databaseUrl) this.#timer = setInterval(() => this.databaseAnswers(), PROBE.everyMs);
  }

  /** Anyone may ask, so those who ask at once share one query. The embedded database lasts as long as the relay. */
  async databaseAnswers(): Promise<boolean> {
    if (!this.needs.config.databaseUrl) return true;
    this.#probe ??= this.#ask().finally(() => {
      this.#probe = undefined;
    });
    await this.#probe;
    return this.#databaseIsUp;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #ask(): Promise<void> {
    const { db, log } = this.needs;
    const silence = sleep(PROBE.timeoutMs, undefined, { ref: false }).then(
      () => new Error('No answer came.'),
    );
    const answer = db.$queryRaw`SELECT 1`.then(
      () => undefined,
      (error: Error) => error,
    );
    const err = await Promise.race([answer, silence]);
    if (err && this.#databaseIsUp) log.error({ err }, 'The database is unavailable');
    if (!err && !this.#databaseIsUp) log.info('The database is back');
    this.#databaseIsUp = !err;
  }
}
