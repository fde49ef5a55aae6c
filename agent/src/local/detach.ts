import { spawn } from 'node:child_process';
import { resolve as absolute } from 'node:path';
import { TREE_VARIABLE } from '../host/process/process-tree';

const READY_TIMEOUT_MS = 20_000;

/**
 * Starts a script that outlives this process, its terminal, and any session that it was started from.
 * Resolves to the first message that the script sends, or to nothing if it dies or stays silent.
 */
export function startDetached(script: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<unknown> {
  // The script starts in another folder.
  const { NODE_EXTRA_CA_CERTS: authorities } = process.env;
  const NODE_EXTRA_CA_CERTS = authorities && absolute(authorities);
  const child = spawn(process.execPath, [script, ...args], {
    cwd: '/',
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    env: { ...process.env, NODE_EXTRA_CA_CERTS, ...env, [TREE_VARIABLE]: undefined },
  });
  return new Promise((resolve) => {
    const finish = (message?: unknown) => {
      clearTimeout(timeout);
      if (child.connected) child.disconnect();
      child.unref();
      resolve(message);
    };
    const timeout = setTimeout(() => {
      child.kill('SIGKILL');
      finish();
    }, READY_TIMEOUT_MS);
    child.once('message', finish);
    child.once('disconnect', () => finish());
    child.once('error', () => finish());
  });
}
