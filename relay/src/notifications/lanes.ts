/** Runs the jobs of one key in order, and those of different keys side by side, so that a slow key delays no other. */
export class Lanes {
  readonly #lanes = new Map<string, { length: number; last: Promise<void> }>();
  #total = 0;

  constructor(
    private readonly limits: { each: number; total: number },
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Returns false, and drops the job, if there is no room. */
  add(key: string, job: () => Promise<void>): boolean {
    const lane = this.#lanes.get(key) ?? { length: 0, last: Promise.resolve() };
    if (lane.length >= this.limits.each || this.#total >= this.limits.total) return false;
    this.#lanes.set(key, lane);
    lane.length++;
    this.#total++;
    lane.last = lane.last
      .then(job)
      .catch(this.onError)
      .then(() => {
        this.#total--;
        if (--lane.length === 0) this.#lanes.delete(key);
      });
    return true;
  }

  async drained(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(({ last }) => last));
  }
}
