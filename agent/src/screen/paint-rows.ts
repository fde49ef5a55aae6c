import type { IBuffer, IBufferCell, IBufferLine } from '@xterm/headless';

/** A cell's look. `fg` and `bg` are xterm's packed colours and flags, which make comparing cells cheap. */
export type Style = IBufferCell & { fg: number; bg: number };

export const PLAIN = '\x1b[m';

function colour(base: 30 | 40, value: number, rgb: boolean): string {
  if (rgb) return `${base + 8};2;${value >> 16};${(value >> 8) & 255};${value & 255}`;
  if (value >= 16) return `${base + 8};5;${value}`;
  return String(value < 8 ? base + value : base + 52 + value);
}

/** Sets a style from any other. */
export function selectStyle(style: Style): string {
  const codes = [
    style.isBold() && 1,
    style.isDim() && 2,
    style.isItalic() && 3,
    style.isUnderline() && 4,
    style.isBlink() && 5,
    style.isInverse() && 7,
    style.isInvisible() && 8,
    style.isStrikethrough() && 9,
    style.isOverline() && 53,
    !style.isFgDefault() && colour(30, style.getFgColor(), style.isFgRGB()),
    !style.isBgDefault() && colour(40, style.getBgColor(), style.isBgRGB()),
  ].filter(Boolean);
  return codes.length > 0 ? `\x1b[0;${codes.join(';')}m` : PLAIN;
}

/** Draws a row from its first column, and leaves the plain style selected so that no colour bleeds on. */
function paintRow(line: IBufferLine, cols: number, cell: Style): { text: string; full: boolean } {
  let text = '';
  let fg = 0;
  let bg = 0;
  let blanks = 0;
  const eraseBlanks = () => (bg === 0 ? '' : `\x1b[${blanks}X`);
  const passBlanks = () => {
    if (blanks > 0) text += `${eraseBlanks()}\x1b[${blanks}C`;
    blanks = 0;
  };

  for (let x = 0; x < cols; x++) {
    line.getCell(x, cell);
    const width = cell.getWidth();
    const chars = width > 0 && x + width <= cols ? cell.getChars() : '';
    if (cell.fg !== fg || cell.bg !== bg) {
      passBlanks();
      ({ fg, bg } = cell);
      text += selectStyle(cell);
    }
    if (chars === '') {
      blanks++;
    } else {
      passBlanks();
      text += chars;
      x += width - 1;
    }
  }
  if (blanks > 0) text += eraseBlanks();
  return { text: fg === 0 && bg === 0 ? text : text + PLAIN, full: blanks === 0 };
}

/** Reaches the next row by overflowing this one, so that the two still copy and reflow as one line. */
function wrapOnward(line: IBufferLine, cols: number, full: boolean): string {
  const eraseOverflow = '\r\x1b[X';
  if (full) return ` ${eraseOverflow}`;
  const toEnd = `\x1b[${cols}G`;
  const eraseFiller = `${selectStyle(line.getCell(cols - 1) as Style)}\x1b[X${PLAIN}`;
  return `${toEnd}  \x1b[A${toEnd}${eraseFiller}\x1b[B${eraseOverflow}`;
}

/** Output that draws a buffer, from row `first` to its end, on a blank terminal of the same size. */
export function paintRows(buffer: IBuffer, first: number, cols: number): string {
  const cell = buffer.getNullCell() as Style;
  const parts: string[] = [];
  for (let y = first; y < buffer.length; y++) {
    const line = buffer.getLine(y) as IBufferLine;
    const { text, full } = paintRow(line, cols, cell);
    parts.push(text);
    if (y + 1 === buffer.length) break;
    parts.push(buffer.getLine(y + 1)?.isWrapped ? wrapOnward(line, cols, full) : '\r\n');
  }
  return parts.join('');
}
