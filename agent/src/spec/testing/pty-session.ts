import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type IPty, spawn } from 'node-pty';
import { Screen } from '../../screen/screen';
import { readScreen } from '../screen';
import { StatusTracker } from '../tracker';
import type { Reading, Spec } from '../types';

const KEY_GAP_MS = 200;
const WAIT_MS = 40_000;

interface Options {
  spec: Spec;
  cwd: string;
  env: Record<string, string>;
  cols?: number;
  rows?: number;
  /** Answers no OSC query, unlike the host. Some programs then draw themselves differently. */
  unanswered?: boolean;
  /** More fields for the recording's first line. */
  header?: object;
}

/** A spec's program in a real PTY, followed by a tracker and recorded as an asciicast. */
export class PtySession {
  readonly tracker: StatusTracker;
  readonly readings: Reading[] = [];
  lastOutputAt = 0;
  readonly #screen: Screen;
  readonly #pty: IPty;
  readonly #exited: Promise<unknown>;
  readonly #startedAt = performance.now();
  readonly #cast: unknown[];

  constructor({ spec, cwd, env, cols = 100, rows = 30, unanswered, header }: Options) {
    this.#cast = [{ version: 2, width: cols, height: rows, ...header }];
    const reply = (data: string) => {
      if (!unanswered || !data.startsWith('\x1b]')) this.write(data);
    };
    this.#screen = new Screen({
      size: { cols, rows },
      reply,
      onParsed: () => this.tracker.noteOutput(),
      onFault: (error) => console.error(error),
    });
    this.#pty = spawn(spec.binary, spec.spawn_args ?? [], {
      name: 'xterm-256color',
      cols,
      rows,
      cwd,
      env: { ...env, COLORTERM: 'truecolor', ...spec.env },
    });
    this.#exited = new Promise((resolve) => this.#pty.onExit(resolve));
    this.tracker = new StatusTracker({
      spec,
      terminal: this.#screen.terminal,
      onReading: (reading) => this.readings.push(reading),
      write: reply,
      hasForegroundJob: () => {
        const group = execFileSync('ps', ['-o', 'tpgid=', '-p', String(this.#pty.pid)], { encoding: 'utf8' });
        return Number(group) !== this.#pty.pid;
      },
    });
    this.#pty.onData((data) => {
      this.lastOutputAt = performance.now();
      this.#record('o', data);
      this.#screen.write(data);
    });
  }

  get screen(): string {
    return readScreen(this.#screen.terminal).viewport.join('\n');
  }

  get asciicast(): string {
    return this.#cast.map((line) => `${JSON.stringify(line)}\n`).join('');
  }

  write(data: string): void {
    this.#record('i', data);
    this.#pty.write(data);
  }

  async press(writes: string[]): Promise<void> {
    for (const [index, keys] of writes.entries()) {
      if (index > 0) await sleep(KEY_GAP_MS);
      this.write(keys);
    }
  }

  resize(cols: number, rows: number): void {
    this.#record('r', `${cols}x${rows}`);
    this.#screen.resize({ cols, rows });
    this.#pty.resize(cols, rows);
  }

  /** Records what the status truly is from now on. */
  mark(status: Reading['status']): void {
    this.#record('m', status);
  }

  async until(what: string, isSo: () => unknown): Promise<void> {
    for (const deadline = performance.now() + WAIT_MS; !isSo(); await sleep(25)) {
      if (performance.now() < deadline) continue;
      throw new Error(
        `Gave up waiting for ${what}.\n${JSON.stringify(this.tracker.reading)}\n${this.screen}`,
      );
    }
  }

  async close(): Promise<void> {
    this.tracker.dispose();
    try {
      process.kill(-this.#pty.pid, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    await this.#exited;
  }

  #record(code: string, data: string): void {
    this.#cast.push([Math.round(performance.now() - this.#startedAt) / 1000, code, data]);
  }
}
