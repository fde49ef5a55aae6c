import { Alarm, type Clock } from './clock';
import { regex } from './regex';
import type { Spec } from './types';

/** The keys that a spec has typed on its own: after spawning, at start-up notices, and when output stalls. */
export class Nudges {
  readonly #startedAt: number;
  readonly #spawn: Alarm;
  readonly #stall: Alarm;
  readonly #dismissed = new Set<string>();

  constructor(private readonly options: { spec(): Spec; clock: Clock; write(data: string): void }) {
    const { clock } = options;
    const { send_on_spawn = [], send_on_spawn_delay_ms = 250 } = options.spec();
    this.#startedAt = clock.now();
    this.#spawn = new Alarm(clock, () => this.#sendSpawnKeys());
    this.#stall = new Alarm(clock, () => {
      this.#sendSpawnKeys();
      this.#watchForStall();
    });
    if (send_on_spawn.length > 0) this.#spawn.set(send_on_spawn_delay_ms);
  }

  /** Runs the spec's regexes and changes nothing, so it belongs under the time limit. */
  findsNotice(viewport: string): boolean {
    const rule = this.options.spec().startup_dismiss;
    if (!rule || this.#dismissed.has(viewport)) return false;
    const { max_attempts = 3, window_ms = 20_000, patterns } = rule;
    if (this.#dismissed.size >= max_attempts || this.options.clock.now() - this.#startedAt > window_ms)
      return false;
    return patterns.some((pattern) => regex(pattern.regex, pattern.flags ?? 'i').test(viewport));
  }

  dismissNotice(viewport: string): void {
    this.#dismissed.add(viewport);
    this.options.write(this.options.spec().startup_dismiss?.key ?? '');
  }

  noteActivity({ generating, screenChanged }: { generating: boolean; screenChanged: boolean }): void {
    if (!generating) this.#stall.clear();
    else if (screenChanged || !this.#stall.isSet) this.#watchForStall();
  }

  dispose(): void {
    this.#spawn.clear();
    this.#stall.clear();
  }

  #watchForStall(): void {
    this.#stall.set(this.options.spec().refocus_when_stalled_ms ?? Infinity);
  }

  #sendSpawnKeys(): void {
    for (const keys of this.options.spec().send_on_spawn ?? []) this.options.write(keys);
  }
}
