import { connectLocally, connectToTarget, type MachineClient, type TargetOptions } from '../cli/target';

/** Asks the daemon that the options name, or does `alone` if that is this machine's and is not running. */
export async function viaDaemonOr<T>(
  options: TargetOptions,
  ask: (client: MachineClient) => Promise<T>,
  alone: () => Promise<T>,
): Promise<T> {
  const target = options.machine === undefined ? await connectLocally() : await connectToTarget(options);
  if (!target) return alone();
  try {
    return await ask(target.client);
  } finally {
    target.peer.close();
  }
}
