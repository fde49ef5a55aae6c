/** Enough for a viewer to resume after a short drop. One that is further behind gets a fresh screen. */
const KEPT_BYTES = 512 * 1024;

/** The end of a session's output, addressed by byte offset since the session began. */
export class RecentOutput {
  #bytes = Buffer.alloc(0);
  #length = 0;
  #start: number;

  constructor(firstOffset = 0) {
    this.#start = firstOffset;
  }

  get start(): number {
    return this.#start;
  }

  get end(): number {
    return this.#start + this.#length;
  }

  /** Nothing from the offset `keepFrom` on is dropped. */
  append(text: string, keepFrom = this.end): void {
    const needed = Buffer.byteLength(text);
    if (this.#length + needed > this.#bytes.length) this.#makeRoom(needed, keepFrom);
    this.#length += this.#bytes.write(text, this.#length);
  }

  /** Valid until the next `append`. */
  slice(from: number, to = this.end): Buffer {
    return this.#bytes.subarray(from - this.#start, to - this.#start);
  }

  #makeRoom(needed: number, keepFrom: number): void {
    const dropped = Math.max(0, Math.min(this.#length - KEPT_BYTES, keepFrom - this.#start));
    const kept = this.#bytes.subarray(dropped, this.#length);
    if (2 * kept.length + needed > this.#bytes.length)
      this.#bytes = Buffer.allocUnsafeSlow(2 * (kept.length + needed));
    this.#length = kept.copy(this.#bytes);
    this.#start += dropped;
  }
}
