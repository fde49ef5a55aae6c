import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import splitWords from 'string-argv';
import type { Manifest } from './manifest';
import { environmentOf, findExecutable, type Program } from './program';
import { signatureOf } from './snapshot';

/** An agent written for Node can take 5 s to print its version while a machine is starting others. */
const PROBE_TIMEOUT_MS = 10_000;
const MAX_OUTPUT_LENGTH = 64 * 1024;
const MAX_PARALLEL_PROBES = 4;
/** Their `--version` is their own, and not that of the package which they run. */
const PACKAGE_RUNNERS = ['npx', 'pnpx', 'bunx', 'uvx'];

/** An installed program whose version can be asked for. */
export interface Subject {
  manifest: Manifest;
  program: Program;
  executable: string;
}

export function versionIn(output: string): string | null {
  const match = /(?<![\d.])(\d{1,9}\.\d{1,9})(\.\d{1,9})?(-[\w.-]{0,40}\w)?/.exec(
    stripVTControlCharacters(output),
  );
  return match && `${match[1]}${match[2] ?? '.0'}${match[3] ?? ''}`;
}

function commandsOf({ manifest, program, executable }: Subject): string[][] {
  const { versionCommand, binary, spawn } = manifest;
  const line = typeof versionCommand === 'object' ? versionCommand[process.platform] : versionCommand;
  const [name, ...args] = splitWords(line ?? '');
  // The machine may have replaced the program, and it is the replacement's version that counts.
  const isOwn = [binary, spawn?.command, program.binary].includes(name);
  const command = name && (isOwn ? executable : findExecutable({ ...program, command: name }));
  const usual = [executable, '--version'];
  const declared = command && [command, ...args].join('\0') !== usual.join('\0') ? [[command, ...args]] : [];
  return PACKAGE_RUNNERS.includes(basename(executable)) ? declared : [...declared, usual];
}

/** What a command prints, or nothing if it fails: a version in an error is usually something else's. */
function outputOf([command = '', ...args]: string[], env: NodeJS.ProcessEnv, closed: AbortSignal) {
  return new Promise<string>((resolve) => {
    const child = spawn(command, args, {
      env,
      cwd: homedir(),
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const printed = { stdout: '', stderr: '' };
    let finished = false;
    const finish = () => {
      if (finished) return;
      finished = true;
      clearTimeout(timeout);
      closed.removeEventListener('abort', finish);
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // Its whole process group has already ended.
      }
      child.stdout.destroy();
      child.stderr.destroy();
      resolve(child.exitCode || child.signalCode ? '' : `${printed.stdout}\n${printed.stderr}`);
    };
    const timeout = setTimeout(finish, PROBE_TIMEOUT_MS);
    closed.addEventListener('abort', finish);
    child.on('error', finish).on('close', finish);
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        printed[stream] += text;
        if (printed[stream].length > MAX_OUTPUT_LENGTH) finish();
      });
    }
  });
}

interface Probe {
  key: string;
  result: Promise<string | null>;
  /** The latest answer, which stands while a newer one is awaited. */
  version: string | null;
}

/** Asks programs for their versions, a few at a time, and remembers each until the program changes. */
export class Versions {
  readonly #probes = new Map<string, Probe>();
  readonly #closed = new AbortController();
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(private readonly changed: () => void) {}

  known(type: string): string | null {
    return this.#probes.get(type)?.version ?? null;
  }

  /** The caller checks that the provider may run. */
  probe(subject: Subject): Promise<string | null> {
    const { type, versionCommand } = subject.manifest;
    const key = JSON.stringify([
      subject.executable,
      signatureOf(subject.executable) ?? randomUUID(),
      versionCommand,
    ]);
    const last = this.#probes.get(type);
    if (last?.key === key) return last.result;
    const result = this.#ask(subject).then((version) => {
      const isNews = probe.version !== version;
      probe.version = version;
      if (isNews && !this.#closed.signal.aborted) this.changed();
      return version;
    });
    const probe: Probe = { key, result, version: last?.version ?? null };
    this.#probes.set(type, probe);
    return result;
  }

  /** Makes the next `probe` ask again, since a wrapper script stays the same when its program is upgraded. */
  expire(type?: string): void {
    for (const [each, probe] of this.#probes) if (type === undefined || each === type) probe.key = '';
  }

  close(): void {
    this.#closed.abort();
  }

  async #ask(subject: Subject): Promise<string | null> {
    if (this.#running < MAX_PARALLEL_PROBES) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      const { signal } = this.#closed;
      for (const command of commandsOf(subject)) {
        if (signal.aborted) break;
        const version = versionIn(
          await outputOf(command, environmentOf(subject.program), signal).catch(() => ''),
        );
        if (version) return version;
      }
      return null;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }
}
