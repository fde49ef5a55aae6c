/**
 * Turns a terminal's state back into output. xterm's serialize addon is not used, because it drops
 * scroll regions and the mouse encoding, misplaces the cursor after a full row, and lets colours bleed.
 */
import type { IBuffer, Terminal } from '@xterm/headless';
import { PLAIN, paintRows, type Style, selectStyle } from './paint-rows';

interface BufferInternals {
  scrollTop: number;
  scrollBottom: number;
  savedX: number;
  savedY: number;
  ybase: number;
  savedCurAttrData: Style;
}

/** State that xterm's public API leaves out. The tests fail if an upgrade moves any of it. */
interface Internals {
  buffer: BufferInternals;
  buffers: { normal: BufferInternals };
  coreService: { isCursorHidden: boolean };
  coreMouseService: { activeEncoding: string };
  _charsetService: { charset?: Record<string, string> };
  _inputHandler: { _curAttrData: Style; _parser: { precedingJoinState: number } };
}

const internalsOf = (terminal: Terminal) => (terminal as unknown as { _core: Internals })._core;

export const isCursorHidden = (terminal: Terminal) => internalsOf(terminal).coreService.isCursorHidden;

const moveTo = (x: number, y: number) => `\x1b[${Math.max(0, y) + 1};${x + 1}H`;

const toSavedCursor = ({ savedX, savedY, ybase, savedCurAttrData }: BufferInternals) =>
  moveTo(savedX, savedY - ybase) + selectStyle(savedCurAttrData);

const restoreScrollRegion = ({ scrollTop, scrollBottom }: BufferInternals, rows: number) =>
  scrollTop > 0 || scrollBottom < rows - 1 ? `\x1b[${scrollTop + 1};${scrollBottom + 1}r` : '';

const MOUSE_TRACKING = { none: undefined, x10: '?9h', vt200: '?1000h', drag: '?1002h', any: '?1003h' };

function restoreModes(terminal: Terminal): string {
  const { modes } = terminal;
  const { coreMouseService, _charsetService } = internalsOf(terminal);
  const settings = [
    modes.applicationCursorKeysMode && '?1h',
    modes.applicationKeypadMode && '?66h',
    modes.bracketedPasteMode && '?2004h',
    modes.insertMode && '4h',
    modes.reverseWraparoundMode && '?45h',
    modes.sendFocusMode && '?1004h',
    !modes.wraparoundMode && '?7l',
    isCursorHidden(terminal) && '?25l',
    MOUSE_TRACKING[modes.mouseTrackingMode],
    coreMouseService.activeEncoding === 'SGR' && '?1006h',
    coreMouseService.activeEncoding === 'SGR_PIXELS' && '?1016h',
  ];
  const lineDrawing = _charsetService.charset?.q === '─' ? '\x1b(0' : '';
  return settings.map((setting) => (setting ? `\x1b[${setting}` : '')).join('') + lineDrawing;
}

/** Prints the character before the cursor again, or just moves the cursor if there is none. */
function reprintBeforeCursor(buffer: IBuffer, originRow: number): string {
  const y = buffer.cursorY - originRow;
  const line = buffer.getLine(buffer.baseY + buffer.cursorY);
  const x = buffer.cursorX - (line?.getCell(buffer.cursorX - 1)?.getWidth() === 0 ? 2 : 1);
  const cell = line?.getCell(x);
  if (!cell?.getChars() || x + cell.getWidth() !== buffer.cursorX) return moveTo(buffer.cursorX, y);
  return moveTo(x, y) + selectStyle(cell as Style) + cell.getChars();
}

/** Output that brings a reset terminal of the same size to this state, with up to `historyLines` of scrollback. */
export function repaint(terminal: Terminal, historyLines: number): string {
  const { cols, rows, modes } = terminal;
  const { normal, active } = terminal.buffer;
  const { buffer, buffers, _inputHandler } = internalsOf(terminal);

  const parts = [paintRows(normal, Math.max(0, normal.baseY - historyLines), cols)];
  if (active.type === 'alternate') {
    parts.push(restoreScrollRegion(buffers.normal, rows));
    parts.push(
      toSavedCursor(buffers.normal),
      `\x1b[?1049h${PLAIN}\x1b[2J\x1b[H`,
      paintRows(active, active.baseY, cols),
    );
  }
  parts.push(toSavedCursor(buffer), `\x1b7${PLAIN}`);
  parts.push(restoreScrollRegion(buffer, rows));
  if (modes.originMode) parts.push('\x1b[?6h');
  const originRow = modes.originMode ? buffer.scrollTop : 0;
  parts.push(
    // Only printing can leave the cursor past the last column.
    active.cursorX < cols
      ? moveTo(active.cursorX, active.cursorY - originRow)
      : reprintBeforeCursor(active, originRow),
    selectStyle(_inputHandler._curAttrData),
    restoreModes(terminal),
  );
  // An accent that is still to come joins only a character that was the last thing printed.
  if (_inputHandler._parser.precedingJoinState !== 0 && !modes.insertMode)
    parts.push(reprintBeforeCursor(active, originRow));
  return parts.join('');
}
