const [TAB, LF, CR, ESC] = [0x09, 0x0a, 0x0d, 0x1b];
/** In UTF-8, this and then 0x80 to 0x9f is a control character. */
const BEFORE_C1 = 0xc2;
const LINES_BETWEEN_STOPS = 32;

type State = 'text' | 'escape' | 'style';

/** The start of a line at which the style is known without reading what came before. */
interface Stop {
  offset: number;
  line: number;
  /** If not, the style has not changed since the run began. */
  isReset: boolean;
}

/**
 * Follows the end of a session's output for as long as it is only text, line breaks and colours, as a log is.
 * Such output leaves nothing behind but its last lines, so a terminal need not be given the earlier ones.
 */
export class PlainRun {
  #state: State = 'text';
  #previous = 0;
  #line = 0;
  #lastStyle: 'none' | 'reset' | 'other' = 'none';
  #isZero = true;
  #stops: Stop[] = [];

  /** `keptLines` is how many lines it takes to replace all that a terminal holds. */
  constructor(private readonly keptLines: number) {}

  /** Takes the output in order, and says whether this part of it is plain. */
  add(bytes: Uint8Array, offset: number): boolean {
    let isPlain = true;
    let state = this.#state;
    let previous = this.#previous;
    for (let at = 0; at < bytes.length; previous = bytes[at++] as number) {
      const byte = bytes[at] as number;
      if (state === 'text') {
        if (byte >= 0x20 && (previous !== BEFORE_C1 || byte >= 0xa0)) continue;
        if (byte === ESC) state = 'escape';
        if (byte === LF) this.#endLine(previous === CR, offset + at + 1);
        if (byte === ESC || byte === LF || byte === CR || byte === TAB) continue;
      } else if (state === 'escape' && byte === 0x5b) {
        state = 'style';
        this.#isZero = true;
        continue;
      } else if (state === 'style' && byte >= 0x30 && byte <= 0x3b) {
        if (byte !== 0x30) this.#isZero = false;
        continue;
      } else if (state === 'style' && byte === 0x6d) {
        state = 'text';
        this.#lastStyle = this.#isZero ? 'reset' : 'other';
        continue;
      }
      isPlain = false;
      state = byte === ESC ? 'escape' : 'text';
      this.#lastStyle = 'none';
      if (this.#stops.length > 0) this.#stops = [];
    }
    this.#state = state;
    this.#previous = previous;
    return isPlain;
  }

  /** The stretch after `offset` that enough lines have followed, if there is one. Offsets must not go back. */
  skippable(offset: number): { from: number; to: number; resetsStyle: boolean } | undefined {
    const stops = this.#stops;
    while (stops[0] && stops[0].offset < offset) stops.shift();
    let count = 0;
    while (this.#line - (stops[count]?.line ?? Infinity) >= this.keptLines) count++;
    const [first, last] = [stops[0], stops[count - 1]];
    if (!first || !last || first === last) return undefined;
    return { from: first.offset, to: last.offset, resetsStyle: last.isReset };
  }

  #endLine(isAtMargin: boolean, offset: number): void {
    const line = ++this.#line;
    if (isAtMargin && this.#lastStyle !== 'other' && line % LINES_BETWEEN_STOPS === 0)
      this.#stops.push({ offset, line, isReset: this.#lastStyle === 'reset' });
  }
}
