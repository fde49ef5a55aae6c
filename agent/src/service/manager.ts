import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { Home } from '../home';
import { runBounded } from '../readiness/run';

const CONTROL_TIMEOUT_MS = 45_000;

/** How a service manager is to run the daemon. */
export interface Launch {
  argv: string[];
  env: Record<string, string>;
}

/** The service of one Drover home, which may not be installed. */
export interface Service {
  manager: 'systemd' | 'launchd';
  name: string;
  file: string;
  /** What to do when the manager does not answer. */
  advice: string;
  render(launch: Launch): string;
  /** One word of the command, as the file has it. */
  argument(word: string): string;
  /** Rejects unless this process can reach the user's manager. */
  reach(): Promise<unknown>;
  /** Has the manager read the file, and start it at each login. */
  enable(): Promise<void>;
  /** Also replaces a daemon that is on its way out. */
  start(): Promise<void>;
  /** Stops the daemon too. */
  disable(): Promise<void>;
  /** The pid of the daemon that it runs, if any. */
  pid(): Promise<number | undefined>;
}

/** Each home has a service of its own. */
export function serviceName({ root }: Home): string {
  if (root === join(homedir(), '.drover')) return 'drover';
  return `drover-${createHash('sha256').update(root).digest('hex').slice(0, 8)}`;
}

/** Runs one of the manager's commands, and resolves to what it printed. */
export async function control(...argv: string[]): Promise<string> {
  const { end, exitCode, stdout, stderr } = await runBounded({
    argv,
    env: process.env,
    timeoutMs: CONTROL_TIMEOUT_MS,
    maxOutputLength: 1024 * 1024,
  });
  if (exitCode === 0) return stdout.trim();
  const cause = end === 'not-started' ? `${argv[0]} is not installed` : stderr.trim() || end;
  throw new DroverError('SERVICE_FAILED', `"${argv.join(' ')}" failed: ${cause.replace(/\.$/, '')}.`);
}

export const succeeds = (attempt: Promise<unknown>) =>
  attempt.then(
    () => true,
    () => false,
  );
