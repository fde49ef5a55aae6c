import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { Terminal } from '@xterm/headless';

function visibleRows(terminal: Terminal): string[] {
  const buffer = terminal.buffer.active;
  return Array.from({ length: terminal.rows }, (_, y) => {
    return (
      buffer
        .getLine(buffer.baseY + y)
        ?.translateToString(true, 0, terminal.cols)
        .trimEnd() ?? ''
    );
  });
}

export function screenText(terminal: Terminal): string {
  return visibleRows(terminal).join('\n').trimEnd();
}

export function cursorRow({ buffer: { active }, cols }: Terminal): string {
  return (
    active
      .getLine(active.baseY + active.cursorY)
      ?.translateToString(true, 0, cols)
      .trimEnd() ?? ''
  );
}

/** The screen up to the cursor, where a line that is being typed ends. */
export function textBeforeCursor(terminal: Terminal): string {
  const buffer = terminal.buffer.active;
  const start = buffer.getLine(buffer.baseY + buffer.cursorY)?.translateToString(true, 0, buffer.cursorX);
  return [...visibleRows(terminal).slice(0, buffer.cursorY), start ?? ''].join('\n');
}

/** The last thing that the program said. The cursor's row and those below are usually a prompt and a footer. */
export function lastLine(terminal: Terminal): string {
  const rows = visibleRows(terminal);
  const hasWords = (row: string) => /[\p{L}\p{N}]/u.test(row);
  const line =
    rows.slice(0, terminal.buffer.active.cursorY).findLast(hasWords) ?? rows.findLast(hasWords) ?? '';
  return clip(line.trim().replace(/\s{2,}/g, ' '), LIMITS.lastLineLength);
}
