import { LIMITS } from '@drover/schemas/limits';
import type { Terminal } from '@xterm/headless';
import { PlainRun } from './plain-run';
import type { RecentOutput } from './recent-output';
import { wholeCharacters } from './sequences';
import { parseNow, scrollsText } from './terminal';

const KiB = 1024;
/** Output is parsed for this long at a time, which is how long a flood can keep another session's key waiting. */
const SLICE_MS = 0.5;
const PIECE_BYTES = 4 * KiB;
const BEHIND_BYTES = 128 * KiB;
/** Plain output of `bytes` within `ms` is a flood. It is left unparsed for that long, up to `heldBytes` of it. */
const FLOOD = { bytes: 128 * KiB, ms: 60, heldBytes: 1024 * KiB };
/** From the top of the tallest screen, these push everything out of its scrollback. */
const REPLACING_LINES = LIMITS.scrollbackLines + 2 * LIMITS.maxRows;
const RESET_STYLE = Buffer.from('\x1b[m');

interface FeederEvents {
  onParsed(): void;
  onFault(error: unknown): void;
}

/**
 * Gives a terminal its output in short slices. Of a flood of plain lines it passes over those
 * that would leave the scrollback again before anything could read them.
 */
export class Feeder {
  #parsedTo: number;
  #nextSlice: NodeJS.Immediate | undefined;
  #hold: NodeJS.Timeout | undefined;
  #burst = { at: 0, bytes: 0 };
  readonly #marks: { offset: number; reached(): void }[] = [];
  readonly #plain = new PlainRun(REPLACING_LINES);

  constructor(
    private readonly terminal: Terminal,
    private readonly output: RecentOutput,
    private readonly events: FeederEvents,
  ) {
    this.#parsedTo = output.start;
  }

  get parsedTo(): number {
    return this.#parsedTo;
  }

  get unparsedBytes(): number {
    return this.output.end - this.#parsedTo;
  }

  get isBehind(): boolean {
    return !this.#hold && this.unparsedBytes > BEHIND_BYTES;
  }

  add(text: string): void {
    const from = this.output.end;
    this.output.append(text, this.#parsedTo);
    const added = this.output.slice(from);
    const isPlain = this.#plain.add(added, from);
    const now = performance.now();
    if (!isPlain || (!this.#hold && now - this.#burst.at > FLOOD.ms)) this.#burst = { at: now, bytes: 0 };
    if (isPlain) this.#burst.bytes += added.length;

    this.#skip();
    if (this.#nextSlice || this.#burst.bytes < FLOOD.bytes || this.unparsedBytes > FLOOD.heldBytes)
      this.#parseSoon();
    else this.#hold ??= setTimeout(() => this.#parseSoon(), FLOOD.ms);
  }

  /** Calls back when the terminal shows the output so far, and none that comes later. */
  mark(reached: () => void): void {
    this.#marks.push({ offset: this.output.end, reached });
    this.#parseSoon();
  }

  #skip(): void {
    const stretch = this.#plain.skippable(this.#parsedTo);
    if (!stretch || this.#marks.length > 0 || stretch.from - this.#parsedTo > 4 * PIECE_BYTES) return;
    parseNow(this.terminal, this.output.slice(this.#parsedTo, stretch.from));
    this.#parsedTo = stretch.from;
    if (!scrollsText(this.terminal)) return;
    if (stretch.resetsStyle) parseNow(this.terminal, RESET_STYLE);
    this.#parsedTo = stretch.to;
  }

  #parseSoon(): void {
    clearTimeout(this.#hold);
    this.#hold = undefined;
    this.#nextSlice ??= setImmediate(() => {
      this.#parseSlice();
      this.#nextSlice = undefined;
      if (this.unparsedBytes > 0 || this.#marks.length > 0) this.#parseSoon();
    });
  }

  #parseSlice(): void {
    const deadline = performance.now() + SLICE_MS;
    do {
      const [mark] = this.#marks;
      try {
        if (mark?.offset === this.#parsedTo) this.#marks.shift()?.reached();
        else if (this.unparsedBytes > 0) this.#parsePiece(mark?.offset);
        else return;
      } catch (error) {
        this.events.onFault(error);
      }
    } while (performance.now() < deadline);
  }

  #parsePiece(limit: number | undefined): void {
    const piece = wholeCharacters(this.output.slice(this.#parsedTo, limit), PIECE_BYTES);
    this.#parsedTo += piece.length;
    parseNow(this.terminal, piece);
    this.events.onParsed();
  }
}
