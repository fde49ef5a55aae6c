import { type ChildProcess, spawn } from 'node:child_process';
import { basename } from 'node:path';
import { newId } from '@drover/schemas/ids';
import type { EditorProgram } from '../../editors/access';
import { fill, mergeArgs } from '../../providers/argv';
import { runBounded } from '../../readiness/run';
import { Printed } from '../chat/printed';
import { ProcessTree } from '../process/process-tree';

const DEBUGGING_FLAGS = ['--remote-debugging-port', '--remote-debugging-address'];

/** One line for each of this user's processes. */
async function listProcesses(columns: string, env: EditorProgram['env']): Promise<string[]> {
  const argv = ['ps', '-x', '-ww', '-o', columns];
  const { stdout } = await runBounded({ argv, env, timeoutMs: 5000, maxOutputLength: 2 ** 24 });
  return stdout.split('\n').map((line) => line.trim());
}

/** An editor that is open hands a new launch to itself, which cannot give it a port. A profile of its own avoids that. */
export async function isOpenAlready({ args, env, processNames }: EditorProgram): Promise<boolean> {
  if (processNames.length === 0 || args.some((arg) => arg.startsWith('--user-data-dir'))) return false;
  return (await listProcesses('comm=', env)).some((name) => processNames.includes(basename(name)));
}

/** An editor that Drover starts, which is the only kind that it ever closes. */
export class StartedEditor {
  readonly startedAt = performance.now();
  readonly printed: Printed;
  failure: string | undefined;
  /** A launcher may detach the editor and exit. Its arguments still tell it apart, whereas Electron wipes its environment. */
  readonly #mark = `--drover-launch=${newId()}`;
  readonly #child: ChildProcess;

  constructor(
    private readonly program: EditorProgram,
    port: number,
    cwd: string,
  ) {
    const { command, args, env } = program;
    const folder = args.some((arg) => arg.includes('{{workingDir}}')) ? [] : [cwd];
    const own = mergeArgs(fill(args, { workingDir: cwd }), { remove: DEBUGGING_FLAGS, add: [] });
    this.#child = spawn(command, [...own, `--remote-debugging-port=${port}`, this.#mark, ...folder], {
      cwd,
      env: { ...env, PWD: cwd },
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.printed = new Printed(env);
    this.#child.stderr?.setEncoding('utf8').on('data', (text: string) => this.printed.add(text));
    this.#child.on('error', ({ code }: NodeJS.ErrnoException) => {
      this.failure = code;
    });
    this.#child.on('exit', (code, signal) => {
      if (code !== 0) this.failure = signal ?? `exit code ${code}`;
    });
    this.#child.unref();
  }

  async close(): Promise<void> {
    const lines = await listProcesses('pid=,args=', this.program.env);
    const marked = lines.filter((line) => line.includes(this.#mark)).map((line) => Number.parseInt(line, 10));
    const { pid, exitCode, signalCode } = this.#child;
    const roots = new Set(pid && exitCode === null && signalCode === null ? [pid, ...marked] : marked);
    await Promise.all([...roots].map((root) => new ProcessTree(this.#mark, root).end()));
    this.#child.stderr?.destroy();
  }
}
