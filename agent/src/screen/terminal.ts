import type { TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import unicode11 from '@xterm/addon-unicode11';
import xterm, { type Terminal } from '@xterm/headless';
import { printAsciiFast } from './fast-print';

interface Internals {
  _core: {
    buffer: { scrollTop: number; scrollBottom: number };
    _inputHandler: { parse(output: Uint8Array): void; _parser: { currentState: number } };
  };
}

/** An emulator that measures characters as the dashboard's does, so that both draw the same screen. */
export function createTerminal(size: TerminalSize): Terminal {
  const terminal = new xterm.Terminal({
    cols: size.cols,
    rows: size.rows,
    scrollback: LIMITS.scrollbackLines,
    allowProposedApi: true,
    logLevel: 'off',
  });
  terminal.loadAddon(new unicode11.Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  printAsciiFast(terminal);
  return terminal;
}

/** Bypasses the queue of `terminal.write`, which waits for a timer and then holds the process for 12 ms at a time. */
export function parseNow(terminal: Terminal, output: Uint8Array): void {
  (terminal as unknown as Internals)._core._inputHandler.parse(output);
}

/** Whether text would now be printed, rather than end a sequence, and would scroll the whole screen. */
export function scrollsText(terminal: Terminal): boolean {
  const { buffer, _inputHandler } = (terminal as unknown as Internals)._core;
  const isInSequence = _inputHandler._parser.currentState !== 0;
  return !isInSequence && buffer.scrollTop === 0 && buffer.scrollBottom === terminal.rows - 1;
}
