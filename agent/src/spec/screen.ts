import type { Terminal } from '@xterm/headless';
import { isCursorHidden } from '../screen/repaint';

/** How many lines of history a frame holds above the viewport, once there is any. */
const FRAME_HISTORY = 200;

/** A terminal's text at one instant, cut as spec@4 cuts it. */
export interface Screen {
  /** The visible rows, without the blank ones at either end. */
  viewport: string[];
  /** What conditions see: the viewport under its recent history. */
  frame: string[];
  cursor: {
    /** Counts within the frame, and is not corrected for the viewport's removed blank rows. */
    row: number;
    col: number;
    /** The frame's line that it is showing on, if any. */
    line?: number;
  };
}

export function readScreen(terminal: Terminal): Screen {
  const buffer = terminal.buffer.active;
  const rows = readRows(terminal, buffer.baseY, buffer.length);
  const viewport = trimBlankLines(rows);
  const cursor = { row: buffer.cursorY, col: buffer.cursorX };
  const line = cursor.row - rows.findIndex(Boolean);
  const shows = !isCursorHidden(terminal) && line >= 0 && line < viewport.length;

  let lastInHistory = buffer.baseY - 1;
  while (lastInHistory >= 0 && readRow(terminal, lastInHistory) === '') lastInHistory--;
  if (lastInHistory < 0) return { viewport, frame: viewport, cursor: { ...cursor, ...(shows && { line }) } };

  const end = viewport.length > 0 ? buffer.baseY + rows.findIndex(Boolean) : lastInHistory + 1;
  return {
    viewport,
    frame: [...readRows(terminal, end - FRAME_HISTORY, end), ...viewport],
    cursor: { ...cursor, row: cursor.row + FRAME_HISTORY, ...(shows && { line: line + FRAME_HISTORY }) },
  };
}

/** All of the scrollback and the viewport. */
export function readWholeBuffer(terminal: Terminal): string[] {
  const buffer = terminal.buffer.active;
  return trimBlankLines(readRows(terminal, 0, buffer.length));
}

export function trimBlankLines(lines: string[]): string[] {
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}

function readRows(terminal: Terminal, start: number, end: number): string[] {
  return Array.from({ length: end - start }, (_, offset) => readRow(terminal, start + offset));
}

function readRow({ buffer, cols }: Terminal, row: number): string {
  // The buffer is a ring, which would answer a negative row with one from its other end.
  if (row < 0) return '';
  // The alternate screen keeps what a narrower window has cut off.
  return buffer.active.getLine(row)?.translateToString(true, 0, cols).trimEnd() ?? '';
}
