import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@drover/schemas/backoff';
import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import { type Display, TerminalViewer } from '@drover/schemas/terminal/viewer';
import { makeTerminalRaw } from '../../cli/raw-terminal';
import { connectToTarget, type Target, type TargetOptions } from '../../cli/target';
import { QueryFilter } from './query-filter';
import { watchTypingRefusal } from './typing-refusal';

/** Ctrl-], as a plain byte and as the two extended keyboard protocols send it. */
const DETACH_KEY = /\x1d|\x1b\[93;5(?::1)?u|\x1b\[27;5;93~/;
const RETRY = { firstMs: 200, maxMs: 3000 };

/** Undoes the modes that a program may have set, and keeps the terminal's own scrollback, which a reset would not. */
export const RESTORE_MODES =
  '\x1b7\x1b[r\x1b[?6l\x1b8\x1b[?1047l\x1b[m\x1b(B\x1b[4l\x1b[?1;9;45;66;1000;1002;1003;1004;1006;1016;2004;2026l\x1b[?7;25h';
const RESTORE_KEYBOARD = '\x1b[<99u\x1b[>4m\x1b[0 q';
const CLEAR = '\x1b[H\x1b[J';

export const windowSize = () => ({ cols: process.stdout.columns || 80, rows: process.stdout.rows || 24 });

/** Rings, and writes over the top row. A name in the text must not be able to command the terminal. */
const banner = (text: string) => `\x07\x1b7\x1b[H\x1b[0;7m\x1b[K${text.replace(/\p{Cc}/gu, ' ')}\x1b8`;

/** Keeps a connection to the daemon, through its restarts and the relay's, until `signal` aborts. */
async function stayConnected(
  options: TargetOptions,
  first: Target,
  signal: AbortSignal,
  use: (target: Target) => void,
) {
  let target: Target | undefined = first;
  for (let attempt = 0; !signal.aborted; attempt++) {
    if (target) {
      const { peer } = target;
      use(target);
      signal.addEventListener('abort', () => peer.close(), { signal: peer.closed });
      await new Promise<void>((resolve) => peer.onClose(resolve));
      attempt = 0;
    }
    await sleep(backoffMs(attempt, RETRY), undefined, { signal });
    target = await connectToTarget(options).catch((error) => {
      if (['SIGN_IN_REQUIRED', 'MACHINE_NOT_FOUND'].includes(reasonOf(error).code)) throw error;
      return undefined;
    });
  }
  target?.peer.close();
}

/** Shows a session in this terminal and passes keys to it, until Ctrl-] or the session's end. */
export async function attach(
  sessionId: string,
  options: TargetOptions & { readOnly?: boolean },
): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new DroverError(
      'INVALID_INPUT',
      'Attaching needs a terminal. "drover session screen" prints the screen.',
    );
  }
  let target = await connectToTarget(options);
  const finished = new AbortController();
  let ending: Reason | undefined;
  let filter = new QueryFilter();
  let hasPainted = false;
  let refusal: string | undefined;
  let hasBanner = false;
  const finish = (reason?: Reason) => {
    if (!finished.signal.aborted) ending = reason;
    finished.abort();
  };

  const display: Display = {
    paint(screen, drawn) {
      filter = new QueryFilter();
      // The first time, what the terminal showed before scrolls up rather than being erased.
      stdout.write(hasPainted ? `\x18${RESTORE_MODES}${CLEAR}` : '\r\n'.repeat(windowSize().rows) + CLEAR);
      stdout.write(filter.pass(screen.data), drawn);
      if (!hasPainted) viewer.setSize(windowSize(), { claim: true });
      if (!hasPainted && screen.hasMoreHistory) viewer.requestHistory();
      hasPainted = true;
    },
    write: (data, drawn) => void stdout.write(filter.pass(data), drawn),
    // A real terminal keeps its size. The next key gives the session that size again.
    resize() {},
    setState(state) {
      if (state.phase === 'closed') finish(state.reason);
      const title = state.phase === 'connecting' ? 'Reconnecting…' : `Session ${sessionId} (Ctrl-] detaches)`;
      if (hasPainted || state.phase === 'live') stdout.write(`\x1b]2;${title}\x07`);
    },
  };
  console.log('Attaching. Press Ctrl-] to detach.');
  const viewer: TerminalViewer = new TerminalViewer({
    target: { sessionId, machineId: target.machineId, readOnly: options.readOnly, size: windowSize() },
    channels: () => target.peer.channels,
    display,
  });

  makeTerminalRaw();
  stdin.on('data', (keys: Buffer) => {
    const detachAt = keys.toString('latin1').search(DETACH_KEY);
    if (refusal && detachAt !== 0) {
      stdout.write(banner(`Not sent. ${refusal}`));
      hasBanner = true;
    } else if (!viewer.type(detachAt < 0 ? keys : keys.subarray(0, detachAt))) stdout.write('\x07');
    if (detachAt >= 0) finish();
  });
  stdout.on('resize', () => viewer.setSize(windowSize()));
  process.once('SIGTERM', () => finish());

  await stayConnected(options, target, finished.signal, (connected) => {
    target = connected;
    viewer.connect();
    if (options.readOnly) return;
    // It fails when the connection drops, and the next one asks again.
    watchTypingRefusal(connected, sessionId, (latest) => {
      refusal = latest;
      if (refusal || !hasBanner) return;
      hasBanner = false;
      viewer.requestHistory();
    }).catch(() => {});
  }).catch((error) => finish(reasonOf(error)));

  viewer.dispose();
  stdin.setRawMode(false).destroy();
  if (hasPainted)
    stdout.write(`\x18${RESTORE_MODES}${RESTORE_KEYBOARD}\x1b]2;\x07\x1b[${windowSize().rows}H\r\n`);
  if (ending && ending.code !== 'SESSION_ENDED') throw DroverError.from(ending);
  console.log(ending ? 'The session has ended.' : 'Detached. The session keeps running.');
}
