import { createTerminal } from '../../../agent/src/screen/terminal';
import { screenText } from '../../../agent/src/screen/text';

export const SIZE = { cols: 120, rows: 40 };
export const PROMPT = 'ready>';
const WAIT_MS = 120_000;
/** Enough to draw any screen of these benchmarks again. */
const KEPT_BYTES = 256 * 1024;

/** A product that serves terminals. */
export interface Contender extends AsyncDisposable {
  name: string;
  url: string;
  /** Its own processes, without the programs in its terminals. */
  pids(): number[];
  /** Starts `/bin/sh` in a new terminal, over a new socket to `url`. */
  connect(url: string, show: (data: Buffer, isFresh?: boolean) => void): Promise<Connection>;
}

export interface Connection {
  type(keys: string): void;
  close(): unknown;
}

/** The text that output leaves on a new terminal. */
export async function draw(output: Uint8Array): Promise<string> {
  const terminal = createTerminal(SIZE);
  await new Promise<void>((resolve) => terminal.write(output, resolve));
  return screenText(terminal);
}

/** A shell as its viewer has it. It draws nothing while the clock runs, and can draw the screen afterwards. */
export class Shell {
  bytes = 0;
  #kept: Buffer[] = [];
  #keptBytes = 0;
  #tail = '';
  #onOutput = () => {};
  #connection: Connection;

  static async open(contender: Contender, url = contender.url): Promise<Shell> {
    const shell = new Shell();
    shell.#connection = await contender.connect(url, (data, isFresh) => shell.#show(data, isFresh));
    await shell.#until(() => /[#$] /.test(shell.#tail));
    // In halves, so that the echo of this line is not taken for the prompt.
    await shell.run(`PS1='${PROMPT.slice(0, 2)}''${PROMPT.slice(2)}'`);
    return shell;
  }

  type(keys: string): void {
    this.#connection.type(keys);
  }

  /** Types, and resolves to the milliseconds until `expected` comes. */
  async time(keys: string, expected: string): Promise<number> {
    this.#tail = '';
    const from = performance.now();
    this.type(keys);
    return (await this.#until(() => this.#tail.includes(expected))) - from;
  }

  /** Resolves to the milliseconds until the next prompt. */
  run(command: string): Promise<number> {
    return this.time(`${command}\r`, PROMPT);
  }

  /** Prints "typing:", and from then on echoes each key and nothing else. */
  async becomeCat(): Promise<void> {
    await this.time("stty raw -echo; printf 'ty''ping:'; cat\r", 'typing:');
  }

  /** What an emulator makes of the end of what has come. */
  screen(): Promise<string> {
    return draw(Buffer.concat(this.#kept));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#connection.close();
  }

  #show(data: Buffer, isFresh = false): void {
    if (isFresh) [this.#kept, this.#keptBytes] = [[], 0];
    this.bytes += data.length;
    this.#kept.push(data);
    this.#keptBytes += data.length;
    while (this.#keptBytes - this.#kept[0].length > KEPT_BYTES) this.#keptBytes -= this.#kept.shift().length;
    // A fresh screen has its blank rows and the cursor's moves after the prompt.
    const end = data.toString('latin1', isFresh ? 0 : Math.max(0, data.length - 64));
    this.#tail = this.#tail.slice(-64) + end;
    this.#onOutput();
  }

  /** Resolves to when it came true. */
  #until(holds: () => boolean): Promise<number> {
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => reject(new Error(`The terminal stopped at: ${this.#tail}`)), WAIT_MS);
      this.#onOutput = () => {
        if (!holds()) return;
        resolve(performance.now());
        clearTimeout(timeout);
      };
      this.#onOutput();
    });
  }
}
