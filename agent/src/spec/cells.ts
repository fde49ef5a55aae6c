import type { IBufferLine, Terminal } from '@xterm/headless';
import type { MenuRow } from './menu';
import { regex } from './regex';

/** The cells behind lines that were just read from a terminal, and that end at its last row of text. */
export class Cells {
  readonly #firstRow: number;

  constructor(
    private readonly terminal: Terminal,
    private readonly lines: string[],
  ) {
    const buffer = terminal.buffer.active;
    let end = buffer.length;
    while (
      end > 0 &&
      !buffer
        .getLine(end - 1)
        ?.translateToString(true, 0, terminal.cols)
        .trim()
    )
      end--;
    this.#firstRow = end - lines.length;
  }

  /** The lines, up to the column at which the last one matches. */
  leftOf(source: string): string[] {
    const last = this.lines.length - 1;
    const match = regex(source).exec(this.lines[last] ?? '');
    if (!match) return this.lines;
    const column = this.#columnOf(last, match.index);
    return this.lines.map((_, line) => this.#row(line)?.translateToString(true, 0, column).trimEnd() ?? '');
  }

  /** The one row that has a background of its own. Of two rows, the other must have its line's. */
  highlighted(rows: MenuRow[]): MenuRow | undefined {
    const backgrounds = rows.map(({ line, label }) => {
      const start = this.lines[line]?.indexOf(label) ?? 0;
      return this.#backgrounds(line)[this.#columnOf(line, start)];
    });
    const usual = commonest(
      rows.length > 2 ? backgrounds : rows.flatMap(({ line }) => this.#backgrounds(line)),
    );
    const odd = rows.filter((_, index) => backgrounds[index] !== usual);
    return odd.length === 1 ? odd[0] : undefined;
  }

  #row(line: number): IBufferLine | undefined {
    const row = this.#firstRow + line;
    return row < 0 ? undefined : this.terminal.buffer.active.getLine(row);
  }

  /** A character can be two columns wide, or none. */
  #columnOf(line: number, offset: number): number {
    const row = this.#row(line);
    let column = 0;
    for (let passed = 0; row && column < row.length && passed < offset; ) {
      const cell = row.getCell(column);
      passed += cell?.getChars().length || 1;
      column += cell?.getWidth() || 1;
    }
    return column;
  }

  #backgrounds(line: number): string[] {
    const row = this.#row(line);
    return Array.from({ length: this.terminal.cols }, (_, column) => {
      const cell = row?.getCell(column);
      return `${cell?.getBgColorMode()} ${cell?.getBgColor()} ${Boolean(cell?.isInverse())}`;
    });
  }
}

function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
