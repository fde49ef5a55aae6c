import type { AuditEntry } from './audit-log';

export const REFUSALS_LISTED = { count: 30, everyMs: 10 * 60_000 };

/** Records each actor's first refusals in a period, and at its end only how many more there were. */
export class Refusals {
  readonly #tallies = new Map<string, { count: number; first: AuditEntry }>();
  readonly #timer = setInterval(() => this.#endPeriod(), REFUSALS_LISTED.everyMs).unref();

  constructor(private readonly record: (entry: AuditEntry) => void) {}

  add(entry: AuditEntry): void {
    const key = `${entry.teamId} ${entry.actor.id}`;
    const tally = this.#tallies.get(key) ?? { count: 0, first: entry };
    this.#tallies.set(key, tally);
    if (++tally.count <= REFUSALS_LISTED.count) this.record(entry);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#endPeriod();
  }

  #endPeriod(): void {
    for (const { count, first } of this.#tallies.values()) {
      const more = count - REFUSALS_LISTED.count;
      const { teamId, actor } = first;
      if (more > 0) this.record({ teamId, actor, action: 'audit.suppress', detail: { count: String(more) } });
    }
    this.#tallies.clear();
  }
}
