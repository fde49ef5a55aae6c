import type { Terminal } from '@xterm/headless';

type Print = (codes: Uint32Array, start: number, end: number) => void;

/** What xterm's own printing uses. The tests compare the two, so they fail if an upgrade changes any of it. */
interface Internals {
  _core: {
    coreService: { modes: { insertMode: boolean } };
    _charsetService: { charset?: object };
    _inputHandler: {
      print: Print;
      _curAttrData: { fg: number; bg: number };
      _parser: { precedingJoinState: number; setPrintHandler(print: Print): void };
      _activeBuffer: {
        x: number;
        y: number;
        ybase: number;
        lines: { get(row: number): { _data: Uint32Array; getWidth(x: number): number } };
      };
    };
  };
}

/** A cell is three numbers: its character and width, its foreground, and its background. */
const CELL_SIZE = 3;
const ONE_WIDE = 1 << 22;
/** In a background: the style has a link or an underline, which are kept apart from the cells. */
const HAS_EXTENDED = 0x10000000;
const AFTER_NARROW_CHARACTER = 2;

/**
 * Most output is ASCII that fits on its row, and needs none of what xterm looks up for each character.
 * This writes such a run straight into the cells, and leaves the rest to xterm.
 */
export function printAsciiFast(terminal: Terminal): void {
  const { _inputHandler: input, _charsetService, coreService } = (terminal as unknown as Internals)._core;
  input._parser.setPrintHandler((codes, start, end) => {
    const buffer = input._activeBuffer;
    const { fg, bg } = input._curAttrData;
    const row = buffer.lines.get(buffer.ybase + buffer.y);
    const nextX = buffer.x + end - start;
    const isPlain =
      nextX < terminal.cols &&
      !(bg & HAS_EXTENDED) &&
      !_charsetService.charset &&
      !coreService.modes.insertMode &&
      // Neither end cuts a wide character in half.
      (buffer.x === 0 || row.getWidth(buffer.x - 1) !== 2) &&
      row.getWidth(nextX) !== 0;
    let at = start;
    if (isPlain) while (at < end && (codes[at] as number) < 0x7f) at++;
    if (at < end) return input.print(codes, start, end);

    const cells = row._data;
    for (let from = start, to = buffer.x * CELL_SIZE; from < end; from++, to += CELL_SIZE) {
      cells[to] = (codes[from] as number) | ONE_WIDE;
      cells[to + 1] = fg;
      cells[to + 2] = bg;
    }
    buffer.x = nextX;
    input._parser.precedingJoinState = AFTER_NARROW_CHARACTER;
  });
}
