import type { Status } from '@drover/schemas/status';

/** Notices the end of a turn: the agent is idle after working, whatever it asked on the way. */
export class TurnEnds {
  latest: number | undefined;
  #isInTurn = false;

  note(status: Status): void {
    if (status === 'generating') this.#isInTurn = true;
    if (status !== 'idle' || !this.#isInTurn) return;
    this.#isInTurn = false;
    // The time also names the turn, so it rises even if the clock does not.
    this.latest = Math.max(Date.now(), (this.latest ?? 0) + 1);
  }
}
