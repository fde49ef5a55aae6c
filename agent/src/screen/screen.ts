import type { TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import type { Screen as Snapshot } from '@drover/schemas/terminal/frames';
import type { Terminal } from '@xterm/headless';
import { Feeder } from './feeder';
import { RecentOutput } from './recent-output';
import { repaint } from './repaint';
import { unfinishedLength } from './sequences';
import { createTerminal } from './terminal';

/** The dashboard's terminal colours, which programs ask for in order to pick a theme. */
const COLOURS = { 10: 'rgb:e4e4/e6e6/ebeb', 11: 'rgb:0c0c/0d0d/1010' };
const MAX_UNFINISHED_BYTES = 64 * 1024;

interface ScreenOptions {
  size: TerminalSize;
  firstOffset?: number;
  /** Gets the answers to the program's terminal queries. No viewer answers them. */
  reply(data: string): void;
  onParsed(): void;
  onFault(error: unknown): void;
}

/** A session's server-side screen. Output is numbered at once and parsed a moment later. */
export class Screen {
  readonly terminal: Terminal;
  readonly output: RecentOutput;
  readonly #feeder: Feeder;
  #size: TerminalSize;
  #resizedAt: number;
  #pendingResizes = 0;

  constructor(private readonly options: ScreenOptions) {
    this.output = new RecentOutput(options.firstOffset);
    this.#resizedAt = this.output.start;
    this.#size = options.size;
    this.terminal = createTerminal(options.size);
    this.#feeder = new Feeder(this.terminal, this.output, options);
    this.terminal.onData(options.reply);
    for (const [code, colour] of Object.entries(COLOURS)) {
      this.terminal.parser.registerOscHandler(Number(code), (query) => {
        if (query === '?') options.reply(`\x1b]${code};${colour}\x1b\\`);
        return true;
      });
    }
  }

  get size(): TerminalSize {
    return this.#size;
  }

  /** The offset from which output was written for the current size. */
  get resizedAt(): number {
    return this.#resizedAt;
  }

  get isResizing(): boolean {
    return this.#pendingResizes > 0;
  }

  get unparsedBytes(): number {
    return this.#feeder.unparsedBytes;
  }

  /** Whether the program should be made to wait until more has been parsed. */
  get isBehind(): boolean {
    return this.#feeder.isBehind;
  }

  write(text: string): void {
    this.#feeder.add(text);
  }

  /** Calls back when the terminal shows the output so far, and none that comes later. */
  atThisPoint(reached: () => void): void {
    this.#feeder.mark(reached);
  }

  /** Takes effect after the output so far, which is also where viewers apply it. */
  resize(size: TerminalSize): void {
    this.#size = size;
    this.#resizedAt = this.output.end;
    this.#pendingResizes++;
    this.atThisPoint(() => {
      this.#pendingResizes--;
      this.terminal.resize(size.cols, size.rows);
      this.options.onParsed();
    });
  }

  /** Calls back when the terminal shows all the output so far, at the current size. */
  whenParsed(callback: () => void): void {
    this.atThisPoint(() => (this.isResizing ? this.whenParsed(callback) : callback()));
  }

  parsed(): Promise<void> {
    return new Promise((resolve) => this.whenParsed(resolve));
  }

  snapshot({ history }: { history: boolean }): Snapshot {
    const { terminal, output } = this;
    const { parsedTo } = this.#feeder;
    let lines = history ? LIMITS.scrollbackLines : 0;
    let data = Buffer.from(repaint(terminal, lines));
    while (data.length > LIMITS.screenFrameBytes && lines > 0) {
      lines = Math.floor(lines / 4);
      data = Buffer.from(repaint(terminal, lines));
    }
    // A half-received escape sequence has not reached the screen, so the viewer's stream starts with it.
    const tail = output.slice(Math.max(output.start, parsedTo - MAX_UNFINISHED_BYTES), parsedTo);
    return {
      offset: parsedTo - unfinishedLength(tail),
      cols: terminal.cols,
      rows: terminal.rows,
      hasMoreHistory: !history && terminal.buffer.normal.baseY > 0,
      data: data.subarray(0, LIMITS.screenFrameBytes),
    };
  }
}
