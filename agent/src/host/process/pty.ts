import { spawn } from 'node:child_process';
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { TerminalSize } from '@drover/schemas/fields';
import { type IPty, spawn as spawnInPty } from 'node-pty';

const MAX_UNWRITTEN_BYTES = 4 * 1024 * 1024;
const FULL_RETRY_MS = 5;
/** More than a kernel holds of a terminal's output. */
const MAX_UNREAD_BYTES = 128 * 1024;

/** What node-pty has on Unix beyond its declared types. */
type UnixPty = IPty & { fd: number; ptsName: string; _socket: Readable };

export interface PtyOptions {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  size: TerminalSize;
  onOutput(text: string): void;
  onExit(exit: { exitCode: number; signal?: number }): void;
}

/**
 * A program in a pseudo-terminal. Input bypasses node-pty's queue, which has no bound,
 * spins while the program is not reading, and does not say when a write has finished.
 */
export class Pty {
  readonly #pty: UnixPty;
  readonly #programSide: number;
  readonly #unwritten: { data: Buffer; done?: (written: boolean) => void }[] = [];
  #unwrittenBytes = 0;

  constructor({ command, args, cwd, env, size, onOutput, onExit }: PtyOptions) {
    this.#pty = spawnInPty(command, args, { cwd, env, ...size }) as UnixPty;
    // Held open, or libuv takes the hang-up at exit for the end of input and drops the last output.
    this.#programSide = openSync(this.#pty.ptsName, constants.O_RDWR | constants.O_NOCTTY);
    this.#pty.onData(onOutput);
    // node-pty closes the terminal 200 ms after the exit, even if it is paused with output unread.
    const socket = this.#pty._socket;
    const destroy = socket.destroy.bind(socket);
    socket.destroy = (error) => {
      if (socket.readable) this.#readRest();
      return destroy(error);
    };
    this.#pty.onExit((exit) => {
      closeSync(this.#programSide);
      onExit(exit);
    });
  }

  get pid(): number {
    return this.#pty.pid;
  }

  /** The name of the program in the foreground. */
  get foregroundName(): string {
    return this.#pty.process;
  }

  /** Once closed, the descriptor's number may belong to another session. */
  get #isOpen(): boolean {
    return !this.#pty._socket.destroyed;
  }

  /** `done` says whether the terminal took all of it. Input past the bound is dropped whole. */
  write(input: string | Uint8Array, done?: (written: boolean) => void): void {
    const data = Buffer.from(input);
    if (this.#unwrittenBytes + data.length > MAX_UNWRITTEN_BYTES) {
      done?.(false);
      return;
    }
    this.#unwrittenBytes += data.length;
    if (this.#unwritten.push({ data, done }) === 1) this.#flush();
  }

  resize({ cols, rows }: TerminalSize): void {
    if (this.#isOpen) this.#pty.resize(cols, rows);
  }

  /** While paused, a program that prints blocks. */
  setPaused(paused: boolean): void {
    if (paused) this.#pty.pause();
    else this.#pty.resume();
  }

  /** Whether the kernel is collecting whole lines for the program, and so cuts long ones. */
  async readsWholeLines(): Promise<boolean> {
    if (!this.#isOpen) return false;
    const stty = spawn('stty', ['-a'], { stdio: [this.#programSide, 'pipe', 'ignore'], timeout: 2000 });
    // Without stty there is no telling, and its output is then empty.
    stty.on('error', () => {});
    return stty.stdout !== null && /(?:^|\s)icanon\b/.test(await text(stty.stdout));
  }

  /** Through the stream, which may hold some output already, or a part of a character. */
  #readRest(): void {
    const { fd, _socket: socket } = this.#pty;
    const rest = Buffer.allocUnsafe(MAX_UNREAD_BYTES);
    let length = 0;
    try {
      for (let count = 1; count > 0; length += count)
        count = readSync(fd, rest, length, rest.length - length, null);
    } catch {
      // It has no more.
    }
    socket.push(rest.subarray(0, length));
    while (socket.read() !== null);
  }

  #flush(): void {
    for (let next = this.#unwritten[0]; next; next = this.#unwritten[0]) {
      const written = this.#writeNow(next.data);
      if (written !== undefined && written < next.data.length) {
        next.data = next.data.subarray(written);
        this.#unwrittenBytes -= written;
        if (written > 0) setImmediate(() => this.#flush());
        else setTimeout(() => this.#flush(), FULL_RETRY_MS);
        return;
      }
      this.#unwritten.shift();
      this.#unwrittenBytes -= next.data.length;
      next.done?.(written !== undefined);
    }
  }

  /** How many bytes the terminal took, or nothing if it has closed. */
  #writeNow(data: Buffer): number | undefined {
    try {
      return this.#isOpen ? writeSync(this.#pty.fd, data) : undefined;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'EAGAIN' ? 0 : undefined;
    }
  }
}
