import { DroverError } from '@drover/schemas/errors';
import { LOCAL_CALLER, type TerminalSize } from '@drover/schemas/fields';
import { newId } from '@drover/schemas/ids';
import type { TrueStatus } from '@drover/schemas/inspector';
import { LIMITS } from '@drover/schemas/limits';
import { makeTerminalRaw } from '../cli/raw-terminal';
import { Program } from '../host/program';
import type { CliLaunchable } from '../providers/launch';
import type { TapeListener } from '../recordings/tape';
import { isPassiveReport } from '../screen/sequences';
import { RESTORE_MODES, windowSize } from '../sessions/commands/attach';
import { QueryFilter } from '../sessions/commands/query-filter';
import { sizeText } from '../spec/asciicast';
import { KEY_HELP, MarkKeys } from './mark-keys';

/** Requests for other key encodings, which a session's terminal ignores, and which would disguise Ctrl-]. */
const KEYBOARD_MODES = /\x1b\[(?:[<=>][\d;]*u|>4(?:;\d*)?m)/g;
const STOP_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT'] as const;

interface RunOptions {
  launchable: CliLaunchable;
  cwd: string;
  size: TerminalSize;
  onEvent: TapeListener;
  /** `exited` comes last. */
  onMark(status: TrueStatus | 'exited'): void;
}

export function terminalSize(): TerminalSize {
  const { cols, rows } = windowSize();
  return {
    cols: Math.min(Math.max(cols, LIMITS.minCols), LIMITS.maxCols),
    rows: Math.min(Math.max(rows, LIMITS.minRows), LIMITS.maxRows),
  };
}

/** Shows a program in this terminal. Its queries are answered as in a session, so it draws what it would there. */
export async function runInTerminal({ launchable, cwd, size, onEvent, onMark }: RunOptions): Promise<void> {
  const { stdin, stdout } = process;
  let finish = (_fault?: unknown) => {};
  const finished = new Promise<unknown>((resolve) => {
    finish = resolve;
  });
  const quit = () => finish();
  /** A full disk must not leave the terminal raw and the program running. */
  const guarded = (act: () => void) => {
    try {
      act();
    } catch (error) {
      finish(error);
    }
  };

  const id = newId();
  const plan = {
    sessionId: id,
    title: launchable.name,
    owner: LOCAL_CALLER,
    cwd,
    size,
    provider: launchable,
    launch: {},
  };
  const program = new Program(plan, id, { onOutput() {}, onReading() {}, onExit: quit, onFault: finish });
  const filter = new QueryFilter();
  const stopListening = program.tape.listen((code, data) => {
    guarded(() => onEvent(code, data));
    if (code === 'o') stdout.write(filter.pass(Buffer.from(data)).toString().replace(KEYBOARD_MODES, ''));
  });

  let showsHint = true;
  const onLastRow = (text: string) => stdout.write(`\x1b7\x1b[${size.rows}H\x1b[0;2m\x1b[K${text}\x1b8`);
  const removeHint = () => {
    const { active } = program.screen.terminal.buffer;
    const isUntouched = active.baseY === 0 && !active.getLine(size.rows - 1)?.translateToString(true);
    if (showsHint && isUntouched) onLastRow('');
    showsHint = false;
  };

  const markKeys = new MarkKeys();
  const setTitle = (title: string) => stdout.write(`\x1b]2;${title}\x07`);
  const onKeys = (input: string) => {
    // The mouse and the focus report themselves at any time, even between Ctrl-] and its letter.
    if (isPassiveReport(input)) return program.pty.write(input);
    removeHint();
    for (const action of markKeys.read(input)) {
      if (action.kind === 'type') void program.write(action.keys);
      else if (action.kind === 'prefix') setTitle(`Mark: ${KEY_HELP}`);
      else if (action.kind === 'quit') quit();
      else if (action.kind !== 'mark') stdout.write('\x07');
      else {
        guarded(() => onMark(action.status));
        setTitle(`Marked ${action.status}. The spec reads ${program.tracker.reading.status}`);
      }
    }
  };
  const onResize = () => {
    const resized = terminalSize();
    program.screen.resize(resized);
    program.tape.note('r', sizeText(resized));
    program.pty.resize(resized);
  };

  makeTerminalRaw();
  stdout.write(`${'\r\n'.repeat(size.rows)}\x1b[H\x1b[J`);
  onLastRow(`Ctrl-] then: ${KEY_HELP}`.slice(0, size.cols - 1));
  stdin.setEncoding('utf8').on('data', onKeys);
  stdout.on('resize', onResize);
  for (const signal of STOP_SIGNALS) process.once(signal, quit);

  const fault = await finished;
  stopListening();
  if (!fault) guarded(() => onMark('exited'));
  for (const signal of STOP_SIGNALS) process.off(signal, quit);
  stdout.off('resize', onResize);
  stdin.off('data', onKeys);
  await program.tree.end();
  stdin.setRawMode(false).destroy();
  stdout.write(`\x18${RESTORE_MODES}\x1b]2;\x07\x1b[${windowSize().rows}H\r\n`);
  if (fault) {
    const cause = (fault as Error).message;
    throw new DroverError('INTERNAL', `The recording stopped early: ${cause}`, { cause: fault });
  }
}
