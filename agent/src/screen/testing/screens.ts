import fc from 'fast-check';
import { selectStyle } from '../paint-rows';
import { createTerminal } from '../terminal';

export const write = (terminal, data) => new Promise((resolve) => terminal.write(data, resolve));

function rowsOf(buffer, cols, first) {
  return Array.from({ length: buffer.length - first }, (_, y) => {
    const line = buffer.getLine(first + y);
    let cells = y > 0 && line.isWrapped ? '↪' : '';
    for (let x = 0; x < cols; x += Math.max(1, line.getCell(x).getWidth())) {
      const cell = line.getCell(x);
      // An empty cell shows only its background.
      cells += cell.getChars()
        ? selectStyle(cell) + cell.getChars()
        : `[${cell.isBgDefault() ? '' : cell.getBgColor()}]`;
    }
    return cells;
  });
}

/** All that a person can see of a terminal, and the modes that decide what its keys send. */
export function appearance(terminal, { history = true } = {}) {
  const { active, normal } = terminal.buffer;
  return {
    normal: rowsOf(normal, terminal.cols, history ? 0 : normal.baseY),
    alternate: active.type === 'alternate' && rowsOf(active, terminal.cols, active.baseY),
    cursor: [active.cursorX, active.cursorY],
    modes: { ...terminal.modes },
  };
}

/** A viewer's display on a real emulator. `stalled` holds back its acknowledgements. */
export function emulatedDisplay() {
  const terminal = createTerminal({ cols: 80, rows: 24 });
  const held = [];
  const display = {
    terminal,
    state: undefined,
    screens: 0,
    bytes: 0,
    stalled: false,
    resume() {
      display.stalled = false;
      for (const drawn of held.splice(0)) drawn();
    },
    paint(screen, drawn) {
      display.screens++;
      terminal.write('\x1bc');
      display.resize(screen);
      display.write(screen.data, drawn);
    },
    write(data, drawn) {
      display.bytes += data.length;
      terminal.write(data, () => (display.stalled ? held.push(drawn) : drawn()));
    },
    resize: ({ cols, rows }) => terminal.write('', () => terminal.resize(cols, rows)),
    setState(state) {
      display.state = state;
    },
  };
  return display;
}

const csi = (...endings) => fc.constantFrom(...endings).map((ending) => `\x1b[${ending}`);
const small = fc.integer({ min: 1, max: 12 });

/** What full-screen and line-based programs print. */
export const programOutput = fc
  .array(
    fc.oneof(
      {
        weight: 6,
        arbitrary: fc.constantFrom('a', 'word ', 'exactly twelve', '漢字', '😀', 'e\u0301', '—', ' '),
      },
      {
        weight: 3,
        arbitrary: fc.constantFrom('\r\n', '\r\n\r\n\r\n', '\r', '\b', '\t', '\x1b]0;a — title\x07'),
      },
      csi('m', '1m', '2m', '22;1m', '3;4m', '7m', '31m', '94m', '42m', '38;5;200m', '48;2;1;2;3m', '49m'),
      csi('K', '1K', 'J', '2J', '2X', 'L', 'M', 'P', 'A', '3C', 'S'),
      fc.tuple(small, small).map(([y, x]) => `\x1b[${y};${x}H`),
      csi('?1049h', '?1049l', '2;4r', 'r', '?1h', '?2004h', '?1002h', '?25l'),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((parts) => parts.join(''));
