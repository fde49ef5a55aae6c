import type { FiredTransition } from '@drover/schemas/inspector';
import type { Evaluation } from './evaluate';

const KEPT = 50;

/** Why the latest transitions fired. One that keeps firing takes one place. */
export class History {
  readonly #fired: FiredTransition[] = [];

  /** Oldest first. */
  get all(): FiredTransition[] {
    return [...this.#fired];
  }

  add({ position: { cause, state }, status }: Evaluation): void {
    if (!cause) return;
    const last = this.#fired.at(-1);
    const isRepeat = last?.transition === cause.transition && last.from === cause.from;
    if (isRepeat) this.#fired.pop();
    this.#fired.push({ ...cause, to: state.id, toStatus: status, times: isRepeat ? last.times + 1 : 1 });
    if (this.#fired.length > KEPT) this.#fired.shift();
  }
}
