const KiB = 1024;
/** The least is twice what a viewer may leave unacknowledged. */
const WINDOW_BYTES = { least: 64 * KiB, first: 128 * KiB, most: 1024 * KiB };
/** Output that takes this much longer than the link's quickest is waiting in a queue. */
const QUEUE_MS = 50;
/** Bounds the record of a viewer that is sent many small frames and acknowledges none. */
const MAX_TIMED_FRAMES = 512;

/**
 * How much may be on its way to one viewer, which is all that stands between Ctrl-C and a quiet screen.
 * It grows while acknowledgements come promptly, however distant the viewer, and shrinks when output queues.
 */
export class SendWindow {
  #size = WINDOW_BYTES.first;
  #sent = 0;
  #acknowledged = 0;
  #quickestMs = Number.POSITIVE_INFINITY;
  /** Where each frame that is on its way ends, and when it left. */
  readonly #frames: { end: number; at: number }[] = [];

  get isFull(): boolean {
    return this.#sent - this.#acknowledged >= this.#size;
  }

  get isOverHalfFull(): boolean {
    return this.#sent - this.#acknowledged > this.#size / 2;
  }

  sent(bytes: number, now = performance.now()): void {
    this.#sent += bytes;
    if (this.#frames.push({ end: this.#sent, at: now }) > MAX_TIMED_FRAMES) this.#frames.shift();
  }

  acknowledged(bytes: number, now = performance.now()): void {
    const wasInUse = this.isOverHalfFull;
    const drawn = Math.min(bytes, this.#sent - this.#acknowledged);
    this.#acknowledged += drawn;
    // Only the newest frame says anything of the link. Those before it waited for more to be drawn.
    const newest = this.#frames
      .splice(0, this.#frames.findLastIndex(({ end }) => end <= this.#acknowledged) + 1)
      .at(-1);
    if (!newest) return;
    const tookMs = now - newest.at;
    this.#quickestMs = Math.min(this.#quickestMs, tookMs);
    if (tookMs > this.#quickestMs + QUEUE_MS)
      this.#size = Math.max(WINDOW_BYTES.least, this.#size - drawn / 2);
    else if (wasInUse) this.#size = Math.min(WINDOW_BYTES.most, this.#size + drawn);
  }
}
