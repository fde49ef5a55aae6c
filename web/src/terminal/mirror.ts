import type { Reason } from '@drover/schemas/errors';
import type { TerminalSize } from '@drover/schemas/fields';
import type { Screen } from '@drover/schemas/terminal/frames';
import { TerminalViewer, type ViewerOptions, type ViewerState } from '@drover/schemas/terminal/viewer';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { type ITerminalOptions, Terminal } from '@xterm/xterm';
import { useConnection } from '../relay/connection';
import { onRecovery } from '../relay/retry';
import { FONT_SIZE, LINE_HEIGHT } from './geometry';
import { ignoreQueries } from './queries';
import { RESET } from './reset';
import { TERMINAL_THEME } from './theme';

const NO_RELAY: Reason = { code: 'CONNECTION_LOST', message: 'There is no connection to the relay.' };

/** An emulator that measures characters as the host's does, so that both draw the same screen. */
export function createTerminal(options: ITerminalOptions): Terminal {
  const terminal = new Terminal({
    allowProposedApi: true,
    fontSize: FONT_SIZE,
    lineHeight: LINE_HEIGHT,
    logLevel: 'off',
    theme: TERMINAL_THEME,
    ...options,
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  ignoreQueries(terminal.parser);
  return terminal;
}

interface MirrorOptions {
  target: ViewerOptions['target'];
  onState(state: ViewerState): void;
  onPainted?(screen: Screen): void;
}

/** Keeps a terminal equal to a session's screen, until the terminal is disposed of. */
export function mirror(terminal: Terminal, { target, onState, onPainted }: MirrorOptions): TerminalViewer {
  let disposed = false;
  /** xterm parses later, so whatever else changes the screen must wait its turn in the same queue. */
  const after = (data: string | Uint8Array, then: () => void) =>
    terminal.write(data, () => disposed || then());
  const resize = ({ cols, rows }: TerminalSize) => after('', () => terminal.resize(cols, rows));

  const viewer = new TerminalViewer({
    target,
    channels: () => useConnection.getState().socket?.channels,
    display: {
      write: after,
      resize,
      setState(state) {
        // The viewer has no reason to give while there is no socket to try.
        const cutOff = state.phase === 'connecting' && !useConnection.getState().socket;
        onState(cutOff ? { ...state, reason: NO_RELAY } : state);
      },
      paint(screen, drawn) {
        let linesFromEnd = 0;
        after('', () => {
          linesFromEnd = terminal.buffer.active.baseY - terminal.buffer.active.viewportY;
        });
        // In this order, as xterm resizes an unused alternate screen wrongly and the reset makes a new one.
        resize(screen);
        terminal.write(RESET);
        after(screen.data, () => {
          if (linesFromEnd > 0)
            terminal.scrollToLine(Math.max(0, terminal.buffer.active.baseY - linesFromEnd));
          else terminal.scrollToBottom();
          drawn();
          onPainted?.(screen);
        });
      },
    },
  });

  const stopListening = onRecovery(() => viewer.connect());
  terminal.loadAddon({
    activate() {},
    dispose() {
      disposed = true;
      stopListening();
      viewer.dispose();
    },
  });
  return viewer;
}
