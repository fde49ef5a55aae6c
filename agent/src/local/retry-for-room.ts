import { isDiskFull } from '@drover/schemas/errors';

export const ROOM_RECHECK_MS = 1000;

interface Options {
  again(): unknown;
  /** Hears only the first of a run of failures. */
  onError(error: unknown): void;
}

/** For a write that nobody waits for: while the disk is full, it is asked for again each second. */
export class RetryForRoom {
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;

  constructor(private readonly options: Options) {}

  /** Never rejects. */
  async attempt(write: () => void | Promise<void>): Promise<void> {
    try {
      await write();
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.options.onError(error);
      this.#isFailing = true;
      if (!isDiskFull(error)) return;
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.options.again();
      }, ROOM_RECHECK_MS).unref();
    }
  }
}
