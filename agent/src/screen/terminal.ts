import type { TerminalSize } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import unicode11 from '@xterm/addon-unicode11';
import xterm, { type Terminal } from '@xterm/headless';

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
  return terminal;
}
