import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Editor, EditorProgram } from '../../editors/access';
import { unreachable } from '../../editors/cdp/connection';
import { fill, mergeArgs } from '../../providers/argv';
import { runBounded } from '../../readiness/run';
import { ProcessTree, TREE_VARIABLE } from '../process/process-tree';

const OPENING_MS = 120_000;
const DEBUGGING_FLAGS = ['--remote-debugging-port', '--remote-debugging-address'];

interface Started {
  tree: ProcessTree;
  startedAt: number;
  failure?: string;
  /** The sessions that use it. The last to leave closes it. */
  users: Set<EditorLauncher>;
}

/** The editors that this host has started, by debugging port. No other is ever closed. */
const started = new Map<number, Started>();

/** An editor that is open hands a new launch to itself, which cannot give it a port. A profile of its own avoids that. */
async function isOpenAlready({ args, env, processNames }: EditorProgram): Promise<boolean> {
  if (processNames.length === 0 || args.some((arg) => arg.startsWith('--user-data-dir'))) return false;
  const argv = ['ps', '-x', '-o', 'comm='];
  const { stdout } = await runBounded({ argv, env, timeoutMs: 5000, maxOutputLength: 2 ** 20 });
  return stdout.split('\n').some((line) => processNames.includes(basename(line.trim())));
}

function start({ command, args, env }: EditorProgram, port: number, cwd: string): Started {
  const mark = newId();
  const folder = args.some((arg) => arg.includes('{{workingDir}}')) ? [] : [cwd];
  const own = mergeArgs(fill(args, { workingDir: cwd }), { remove: DEBUGGING_FLAGS, add: [] });
  const child = spawn(command, [...own, `--remote-debugging-port=${port}`, ...folder], {
    cwd,
    env: { ...env, PWD: cwd, [TREE_VARIABLE]: mark },
    detached: true,
    stdio: 'ignore',
  });
  // A launcher exits at once and leaves the editor running, so only the mark is followed, never a number that may be reused.
  const editor: Started = { tree: new ProcessTree(mark), startedAt: performance.now(), users: new Set() };
  child.on('error', ({ code }: NodeJS.ErrnoException) => {
    editor.failure = code;
  });
  child.on('exit', (code) => {
    if (code) editor.failure = `exit code ${code}`;
  });
  child.unref();
  return editor;
}

/** Starts a session's editor if none is running, and closes it when no session needs it. */
export class EditorLauncher {
  #editor: Started | undefined;
  #hasLeft = false;

  constructor(private readonly cwd: string) {}

  /** Resolves to why the session is still waiting, or to nothing if no editor can be started. */
  async open(editors: Editor[], freePorts: number[]): Promise<DroverError | undefined> {
    const { name, ports = [], program } = editors.find((editor) => editor.program) ?? {};
    if (!program) return undefined;
    const failed = (why: string) => new DroverError('LAUNCH_FAILED', `${name} ${why}`);
    const port = ports.find((each) => freePorts.includes(each));
    const isBlocked = !this.#editor && (await isOpenAlready(program));
    for (const each of ports) if (isOpening(started.get(each))) this.use(each);
    if (!this.#editor && !this.#hasLeft) {
      // An editor that is too busy to answer looks the same as another program.
      if (port === undefined)
        return unreachable(`Something listens on the ports of ${name}, and does not answer as an editor.`);
      if (isBlocked)
        return failed(
          `is running without a debugging port, and Drover does not restart it. Quit it, and Drover starts it.`,
        );
      started.set(port, start(program, port, this.cwd));
      this.use(port);
    }
    if (this.#editor?.failure) return failed(`could not be started (${this.#editor.failure}).`);
    if (isOpening(this.#editor)) return unreachable(`Starting ${name}.`);
    return failed(
      `did not open its debugging port. If it was running already, quit it and start it with --remote-debugging-port=${ports[0]}.`,
    );
  }

  /** Call for the port that the session has attached to. */
  use(port: number): void {
    if (this.#hasLeft) return;
    this.#editor ??= started.get(port);
    this.#editor?.users.add(this);
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    const editor = this.#editor;
    if (!editor?.users.delete(this) || editor.users.size > 0) return;
    for (const [port, each] of started) if (each === editor) started.delete(port);
    await editor.tree.end();
  }
}

const isOpening = (editor: Started | undefined) =>
  editor !== undefined && !editor.failure && performance.now() - editor.startedAt < OPENING_MS;
