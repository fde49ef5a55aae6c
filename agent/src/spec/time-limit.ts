import { createHash } from 'node:crypto';
import { createContext, Script } from 'node:vm';

/** Wall-clock limits. The next is tried when a run was cut off without having had its share of the CPU. */
const LIMITS_MS = [100, 200, 400, 800, 1600];
/** A run that was cut off after computing for this long was slow itself. Real specs need about 1 ms. */
const CPU_BUDGET_MS = 80;
const STRIKES_TO_SUSPEND = 3;
const STRIKE_LIFE_MS = 60_000;

const sandbox: { work?: () => unknown } = createContext({});
const callWork = new Script('work()');
const bySpec = new Map<string, TimeLimit>();

/** Runs one spec's regexes under a time limit, and suspends the spec if they keep reaching it. */
export class TimeLimit {
  #suspended = false;
  #strikes: number[] = [];
  readonly #users = new Set<() => void>();

  private constructor(private readonly key: string) {}

  /** Sessions whose specs have the same content share one, so an edit starts afresh. */
  static join(spec: object, onSuspended: () => void): TimeLimit {
    const key = createHash('sha256').update(JSON.stringify(spec)).digest('base64');
    const limit = bySpec.get(key) ?? new TimeLimit(key);
    bySpec.set(key, limit);
    limit.#users.add(onSuspended);
    return limit;
  }

  leave(onSuspended: () => void): void {
    if (!this.#users.delete(onSuspended)) return;
    if (this.#users.size === 0 && !this.#suspended) bySpec.delete(this.key);
  }

  get suspended(): boolean {
    return this.#suspended;
  }

  /**
   * Undefined if it was cut off. `work` can be stopped anywhere and run again, so it must change nothing.
   * Work that the status does not depend on is not `counted` towards a suspension.
   */
  run<T>(work: () => T, { counted = true } = {}): { value: T } | undefined {
    if (this.#suspended) return undefined;
    for (const timeout of LIMITS_MS) {
      const before = process.cpuUsage();
      sandbox.work = work;
      try {
        return { value: callWork.runInContext(sandbox, { timeout }) };
      } catch (error) {
        const overflowed = error instanceof RangeError;
        if (!overflowed && (error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
        const { user, system } = process.cpuUsage(before);
        if (overflowed || (user + system) / 1000 >= CPU_BUDGET_MS) {
          if (counted) this.#strike();
          break;
        }
      } finally {
        sandbox.work = undefined;
      }
    }
    return undefined;
  }

  #strike(): void {
    const now = performance.now();
    this.#strikes = [...this.#strikes.filter((at) => now - at < STRIKE_LIFE_MS), now];
    if (this.#strikes.length < STRIKES_TO_SUSPEND) return;
    this.#suspended = true;
    for (const notify of [...this.#users]) notify();
  }
}
