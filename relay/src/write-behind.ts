interface Options {
  /** How long changes gather before they are written. */
  delayMs: number;
  /** Writes all that is waiting. If it throws, it must have kept what it did not write. */
  write(): Promise<void>;
  onError(error: unknown): void;
}

const RETRY_MS = 5000;

/** Runs one write at a time, some while after it is asked for, and again after a failure. */
export class WriteBehind {
  #timer: NodeJS.Timeout | undefined;
  #writing = Promise.resolve();
  #queued = false;
  #closed = false;

  constructor(private readonly options: Options) {}

  schedule(delayMs = this.options.delayMs): void {
    if (!this.#closed) this.#timer ??= setTimeout(() => this.flush(), delayMs);
  }

  /** Resolves once what is waiting now has been tried. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#queued) return this.#writing;
    this.#queued = true;
    this.#writing = this.#writing.then(async () => {
      this.#queued = false;
      try {
        await this.options.write();
      } catch (error) {
        this.options.onError(error);
        this.schedule(RETRY_MS);
      }
    });
    return this.#writing;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.flush();
  }
}
