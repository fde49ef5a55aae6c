/** Signals a child that was spawned `detached`, and all that it started. */
export function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // Its whole process group has already ended.
  }
}
