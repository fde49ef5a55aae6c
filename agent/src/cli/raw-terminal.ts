import { spawnSync } from 'node:child_process';

/** Passes keys and output through this terminal unchanged, until `setRawMode(false)` restores all its settings. */
export function makeTerminalRaw(): void {
  process.stdin.setRawMode(true);
  // Node's raw mode still adds a return to each line feed, with which editors and pagers only move down.
  spawnSync('stty', ['-onlcr'], { stdio: [process.stdout.fd, 'ignore', 'ignore'], timeout: 5000 });
}
