import type { TerminalSize } from '@drover/schemas/fields';
import type { Terminal } from '@xterm/xterm';
import { type Box, CHARACTER_WIDTH, MIN_FONT_SIZE, sizeThatFits } from './geometry';
import { usedRows } from './read-text';
import { chosenFontSize } from './text-size';

/** Fits a terminal of someone else's size into this window: first by smaller text, then by scrolling. */
export class Fitter {
  /** At the normal font size, which depends on the browser's zoom. */
  #cell: (Box & { pixelRatio: number }) | undefined;
  #fontSize = chosenFontSize();

  constructor(
    private readonly terminal: Terminal,
    private readonly scroller: HTMLElement,
  ) {}

  /** Changes what counts as the normal font size. */
  setFontSize(size: number): void {
    this.#fontSize = size;
    this.#cell = undefined;
  }

  /** What would fit at the normal font size. */
  fittingSize(): TerminalSize {
    return sizeThatFits(this.#room(), this.#normalCell());
  }

  /** With `widthOnly`, rows that do not fit scroll, as suits a window that is short only for a moment. */
  scale({ widthOnly }: { widthOnly: boolean }): void {
    const { terminal } = this;
    const room = this.#room();
    const cell = this.#normalCell();
    const share = Math.min(
      room.width / (cell.width * terminal.cols),
      widthOnly ? 1 : room.height / (cell.height * terminal.rows),
    );
    // Each step takes one device pixel off a character.
    const step = 1 / CHARACTER_WIDTH / Math.ceil(devicePixelRatio);
    const steps = Math.max(0, Math.ceil((this.#fontSize * (1 - share)) / step));
    terminal.options.fontSize = Math.max(MIN_FONT_SIZE, this.#fontSize - steps * step);
    this.revealLastRow();
  }

  revealLastRow(): void {
    const { terminal, scroller } = this;
    if (scroller.scrollHeight <= scroller.clientHeight) return;
    const bottom = (usedRows(terminal.buffer.active) / terminal.rows) * this.#screen().height;
    scroller.scrollTop = bottom - scroller.clientHeight;
  }

  /** Includes the scrollbars' room, so that their coming and going changes nothing. */
  #room(): Box {
    return { width: this.scroller.offsetWidth, height: this.scroller.offsetHeight };
  }

  #screen(): Box {
    const screen = this.scroller.querySelector<HTMLElement>('.xterm-screen');
    return { width: screen?.offsetWidth ?? 0, height: screen?.offsetHeight ?? 0 };
  }

  #normalCell(): Box {
    const { terminal } = this;
    if (this.#cell?.pixelRatio !== devicePixelRatio) terminal.options.fontSize = this.#fontSize;
    if (!this.#cell || terminal.options.fontSize === this.#fontSize) {
      const { width, height } = this.#screen();
      this.#cell = {
        width: width / terminal.cols,
        height: height / terminal.rows,
        pixelRatio: devicePixelRatio,
      };
    }
    return this.#cell;
  }
}
