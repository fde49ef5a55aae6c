import type { IBuffer } from '@xterm/xterm';

/** The whole buffer as text, with rows that wrapped joined again. */
export function readText(buffer: IBuffer): string {
  let text = '';
  for (let y = 0; y < buffer.length; y++) {
    // Trimming drops only cells that nothing was written to, so a space at a wrap is kept.
    text += buffer.getLine(y)?.translateToString(true) ?? '';
    if (!buffer.getLine(y + 1)?.isWrapped) text += '\n';
  }
  return text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

/** How many columns the longest row of the screen uses, near enough. */
export function usedColumns(buffer: IBuffer): number {
  let longest = 0;
  for (let y = buffer.baseY; y < buffer.length; y++) {
    longest = Math.max(longest, buffer.getLine(y)?.translateToString(true).trimEnd().length ?? 0);
  }
  return longest;
}

/** How many rows of the screen are in use, counting from the top. */
export function usedRows(buffer: IBuffer): number {
  let y = buffer.length - 1;
  while (y > buffer.baseY + buffer.cursorY && !buffer.getLine(y)?.translateToString(true).trim()) y--;
  return y - buffer.baseY + 1;
}
