import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const inRepo = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const DROVER = inRepo('node_modules/.bin/drover');
export const DROVER_RELAY = inRepo('node_modules/.bin/drover-relay');

export interface Result {
  code: number;
  stdout: string;
  stderr: string;
}

export function run(
  command: string,
  args: string[],
  options: { env?; cwd?; input?: string | Buffer } = {},
): Promise<Result> {
  return new Promise((resolve) => {
    const child = execFile(command, args, { ...options, timeout: 120_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(options.input);
  });
}

export function parsed({ code, stdout, stderr }: Result) {
  if (code !== 0) throw new Error(`Exit code ${code}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A program that keeps running, with everything that it has printed. */
export class Running {
  output = '';
  readonly child: ChildProcess;

  constructor(command: string, args: string[], options: { env; cwd?; detached? }) {
    this.child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
      });
    }
  }

  get hasExited(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (const deadline = Date.now() + 150_000; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
      const match = pattern.exec(this.output);
      if (match) return match;
      if (this.hasExited || Date.now() > deadline)
        throw new Error(`Never printed ${pattern}:\n${this.output}`);
    }
  }

  async kill(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.hasExited) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}

function statFields(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  } catch {
    return [];
  }
}

export const isAlive = (pid: number) => (statFields(pid)[0] ?? 'Z') !== 'Z';
export const parentOf = (pid: number) => Number(statFields(pid)[1]);
export const residentBytes = (pid: number) => Number(statFields(pid)[21]) * 4096;
