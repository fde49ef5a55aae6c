import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const inRoot = (...path: string[]) => join(ROOT, ...path);

const KEPT_OUTPUT = 64 * 1024;

/** An error whose message says it all, so it is printed without a stack. */
export class Failure extends Error {}

interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Show the output as it comes, rather than only on failure. */
  show?: boolean;
}

/** Runs a program, with the workspace's tools on PATH, and resolves to what it printed. */
export async function run(command: string, args: string[], options: RunOptions = {}): Promise<string> {
  const cwd = options.cwd ?? ROOT;
  const PATH = [join(cwd, 'node_modules/.bin'), inRoot('node_modules/.bin'), process.env.PATH].join(
    delimiter,
  );
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, PATH, ...options.env },
    stdio: options.show ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      output[name] = (output[name] + text).slice(-KEPT_OUTPUT);
    });
  }
  const [code] = await once(child, 'close');
  if (code === 0) return output.stdout;
  throw new Failure(
    `${output.stdout}${output.stderr}\n"${command} ${args.slice(0, 3).join(' ')}" failed.`.trim(),
  );
}

/** Announces a step, and then how long it took. */
export async function step<T>(title: string, act: () => Promise<T>): Promise<T> {
  console.log(`${title}…`);
  const startedAt = performance.now();
  const result = await act();
  console.log(`  ✓ ${title} (${((performance.now() - startedAt) / 1000).toFixed(1)} s)`);
  return result;
}
