const QUIET_MS = 500;

/** A first screen comes without its scrollback. This fetches the rest when it is wanted or costs nothing. */
export class HistoryLoader {
  #missing = false;
  #asked = false;
  #quiet: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: { request(): void; wouldDisturb(): boolean }) {}

  painted({ hasMoreHistory }: { hasMoreHistory: boolean }): void {
    // An answer that is still incomplete is all that fits, and asking again unprompted would never end.
    const answered = this.#asked;
    this.#missing = hasMoreHistory;
    this.#asked = false;
    this.dispose();
    if (hasMoreHistory && !answered) this.#waitForQuiet();
  }

  /** A request that was under way is lost with its channel. */
  reconnected(): void {
    this.#asked = false;
    if (this.#missing) this.#waitForQuiet();
  }

  outputArrived(): void {
    if (this.#quiet) this.#waitForQuiet();
  }

  loadNow(): void {
    this.dispose();
    if (!this.#missing || this.#asked) return;
    this.#asked = true;
    this.options.request();
  }

  dispose(): void {
    clearTimeout(this.#quiet);
    this.#quiet = undefined;
  }

  #waitForQuiet(): void {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(
      () => (this.options.wouldDisturb() ? this.#waitForQuiet() : this.loadNow()),
      QUIET_MS,
    );
  }
}
