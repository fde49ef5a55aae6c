import { spawn } from 'node:child_process';
import { DroverError } from '@drover/schemas/errors';
import pLimit from 'p-limit';
import { signalGroup } from '../local/signal-group';
import { userPath } from '../readiness/login-path';
import { unattendedEnvironment } from './environment';

const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
const MAX_STDERR_LENGTH = 8192;
const READ_TIMEOUT_MS = 25_000;
const WRITE_TIMEOUT_MS = 300_000;
/** For git to remove its lock files when it is ended, and for pipes that a hook's child keeps open. */
const GRACE_MS = 2000;

const asSettings = (...settings: string[]) => settings.flatMap((setting) => ['-c', setting]);
// A split index would have a scratch index write into the repository.
const ALWAYS = asSettings('core.fsmonitor=false', 'core.splitIndex=false', 'credential.interactive=false');
const READING = asSettings('core.hooksPath=/dev/null', 'log.showSignature=false');

const readers = pLimit(4);

export interface RunOptions {
  input?: string | Buffer;
  /** Output past this is dropped, and git is ended. */
  maxBytes?: number;
  timeoutMs?: number;
}

interface Invocation extends RunOptions {
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
}

export interface Output {
  stdout: Buffer;
  truncated: boolean;
}

/** Git's own words, which may hold paths and secrets. */
export class GitExit extends Error {
  constructor(
    readonly exitCode: number | null,
    readonly stderr: string,
    readonly stdout: string,
  ) {
    super(stderr.trim());
  }
}

/** Git gets a session of its own, so that nothing it starts has a terminal to prompt on. */
function run(args: string[], options: Invocation): Promise<Output> {
  const { cwd, input, maxBytes = MAX_OUTPUT_BYTES, timeoutMs } = options;
  const env = { ...unattendedEnvironment(), PATH: userPath(), GIT_EDITOR: ':', ...options.env };
  return new Promise((resolve, reject) => {
    const child = spawn('git', [...ALWAYS, ...args], { cwd, env, detached: true });
    const chunks: Buffer[] = [];
    let room = maxBytes;
    let stderr = '';
    let timedOut = false;
    let killer: NodeJS.Timeout | undefined;

    const end = () => {
      signalGroup(child.pid, 'SIGTERM');
      killer ??= setTimeout(signalGroup, GRACE_MS, child.pid, 'SIGKILL');
    };
    let timer = setTimeout(() => {
      timedOut = true;
      end();
    }, timeoutMs);

    child.stdout.on('data', (chunk: Buffer) => {
      if (room > 0) chunks.push(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) end();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-MAX_STDERR_LENGTH);
    });
    child.on('error', (cause: NodeJS.ErrnoException) => {
      const message = `git could not be started on this machine (${cause.code}). Check that it is installed.`;
      reject(new DroverError('EXECUTABLE_NOT_FOUND', message, { cause }));
    });
    child.on('exit', () => {
      clearTimeout(timer);
      const letGo = () => [child.stdout, child.stderr].map((pipe) => pipe.destroy());
      timer = setTimeout(setImmediate, GRACE_MS, letGo);
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      clearTimeout(killer);
      const stdout = Buffer.concat(chunks);
      if (timedOut) {
        const message = `git did not finish in ${timeoutMs / 1000} s, and was ended. Try it in a terminal.`;
        reject(new DroverError('GIT_FAILED', message));
      } else if (code === 0 || room < 0) resolve({ stdout, truncated: room < 0 });
      else reject(new GitExit(code, stderr, stdout.toString()));
    });
    // If git leaves without reading, its exit code says why.
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Git in one of the user's own repositories, with their configuration. */
export class Git {
  constructor(
    readonly dir: string,
    private readonly env: Record<string, string> = {},
  ) {}

  with(env: Record<string, string>): Git {
    return new Git(this.dir, { ...this.env, ...env });
  }

  /** Runs no hook, and takes no lock that it can do without. */
  read(args: string[], options: RunOptions = {}): Promise<Output> {
    const env = { ...this.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1', LC_ALL: 'C' };
    return readers(() =>
      run([...READING, ...args], { timeoutMs: READ_TIMEOUT_MS, ...options, cwd: this.dir, env }),
    );
  }

  async text(args: string[]): Promise<string> {
    return (await this.read(args)).stdout.toString().replace(/\n$/, '');
  }

  async lines(args: string[]): Promise<string[]> {
    return (await this.text(args)).split('\n').filter(Boolean);
  }

  /** For a question to which failure means "none". */
  async answer(args: string[]): Promise<string | undefined> {
    try {
      return (await this.text(args)) || undefined;
    } catch (error) {
      if (error instanceof GitExit) return undefined;
      throw error;
    }
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.answer(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  /** Runs the user's hooks, in the user's locale. Only git's messages are in English, to be recognised. */
  async write(args: string[], options: RunOptions = {}): Promise<string> {
    const env = { ...this.env, LANGUAGE: 'en' };
    const { stdout, truncated } = await run(args, {
      timeoutMs: WRITE_TIMEOUT_MS,
      ...options,
      cwd: this.dir,
      env,
    });
    if (truncated)
      throw new DroverError(
        'GIT_FAILED',
        'git or a hook printed too much, and was ended. Try it in a terminal.',
      );
    return stdout.toString();
  }
}
