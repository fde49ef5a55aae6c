import { DroverError } from '@drover/schemas/errors';
import { type DaemonStatus, ensureRunning, statusOnce, stopDaemon } from '../daemon/control';

const RECONNECT_WAIT_MS = 30_000;
const INTERRUPTIONS = ['SIGINT', 'SIGHUP', 'SIGTERM'];

/** A dropped SSH connection or a Ctrl-C must not leave the machine between two daemons. */
export async function uninterrupted(act: () => Promise<void>): Promise<void> {
  const ignore = () => {};
  for (const signal of INTERRUPTIONS) process.on(signal, ignore);
  try {
    await act();
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, ignore);
  }
}

interface Replacement {
  launcher: string;
  version: string;
  before: DaemonStatus;
  /** Switches the launcher back, if it was switched. */
  undo?(): Promise<void>;
}

async function restart(launcher: string): Promise<void> {
  await stopDaemon({});
  await ensureRunning(launcher);
}

async function requireWorking({ version, before }: Replacement): Promise<void> {
  const status = await statusOnce((now) => !now || now.connected || !before.connected, RECONNECT_WAIT_MS);
  if (!status) throw new Error('The new daemon stopped. See "drover daemon logs".');
  if (status.version !== version)
    throw new Error('The service starts another installation. "drover service install" makes it this one.');
  if (before.connected && !status.connected)
    throw new Error(`The new daemon did not reach the relay. ${status.problem?.message ?? ''}`.trim());
}

/** Restarts the daemon on a new build, and goes back if that one does not start, or loses the relay. */
export async function replaceDaemon(replacement: Replacement): Promise<void> {
  const { launcher, before, undo } = replacement;
  try {
    await restart(launcher);
    await requireWorking(replacement);
  } catch (cause) {
    const { message } = cause as Error;
    if (!undo) throw new DroverError('UPGRADE_FAILED', message, { cause });
    await undo();
    const outcome = await restart(launcher).then(
      () => `The upgrade was undone, and ${before.version} is running again.`,
      (error) => `The upgrade was undone, but the old daemon is not back: ${error.message}`,
    );
    throw new DroverError('UPGRADE_FAILED', `${message} ${outcome}`, { cause });
  }
}
