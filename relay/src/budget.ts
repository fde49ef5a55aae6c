export interface Allowance {
  burst: number;
  perSecond: number;
}

/** A token bucket. It is synchronous and has no timer, since every socket has one and frames pass through it. */
export class Budget {
  #left: number;
  #countedAt = performance.now();

  constructor(private readonly allowance: Allowance) {
    this.#left = allowance.burst;
  }

  /** Takes nothing, and returns false, if there is not enough. */
  take(amount: number): boolean {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.allowance.perSecond;
    this.#left = Math.min(this.allowance.burst, this.#left + earned);
    this.#countedAt = now;
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }
}
