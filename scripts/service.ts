import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Failure } from './commands';

const START_TIMEOUT_MS = 120_000;
/** A relay may take 15 seconds. */
const STOP_TIMEOUT_MS = 20_000;
const KEPT_LINES = 20;

interface ServiceOptions {
  name: string;
  /** Arguments for Node. */
  args: string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** The line that shows it has started. */
  ready: RegExp;
  onLine?(line: string): void;
  /** Called when it dies after having started. `crashed` is false if it was told to stop by someone else. */
  onExit(crashed: boolean): void;
}

/** A long-running child process. */
export class Service {
  #child: ChildProcess | undefined;

  constructor(private readonly options: ServiceOptions) {}

  /** Resolves to the match of the `ready` line. */
  start(): Promise<RegExpExecArray> {
    const { name, args, cwd, env, ready, onLine, onExit } = this.options;
    // In its own process group, so that Ctrl-C reaches it once, from `stop`, and in order.
    const child = spawn(process.execPath, args, {
      cwd,
      env: { ...process.env, ...env },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    return new Promise((resolve, reject) => {
      const recent: string[] = [];
      let isReady = false;
      const timeout = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          onLine?.(line);
          if (recent.push(line) > KEPT_LINES) recent.shift();
          const match = isReady ? null : ready.exec(line);
          if (!match) return;
          isReady = true;
          clearTimeout(timeout);
          resolve(match);
        });
      }
      child.on('close', (code) => {
        clearTimeout(timeout);
        if (this.#child !== child) return;
        this.#child = undefined;
        if (isReady) onExit(code !== 0);
        else reject(new Failure(`${recent.join('\n')}\n\nThe ${name} did not start.`.trim()));
      });
    });
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const timeout = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    child.kill('SIGTERM');
    await once(child, 'exit');
    clearTimeout(timeout);
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }
}
