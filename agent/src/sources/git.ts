import { spawn } from 'node:child_process';
import { DroverError } from '@drover/schemas/errors';
import { unattendedEnvironment } from '../git/environment';
import { signalGroup } from '../local/signal-group';

const MAX_STDERR_LENGTH = 8192;

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'credential.interactive=false',
  'gc.auto=0',
  'maintenance.auto=false',
  // A pack that is kept whole can be measured while it arrives.
  'fetch.unpackLimit=1',
  // Ends a stalled transfer even if Drover was killed and cannot.
  'http.lowSpeedLimit=1',
  'http.lowSpeedTime=60',
].flatMap((setting) => ['-c', setting]);

/** Git's own words, which may hold paths and secrets, so they go only to the machine's log. */
export class GitFailure extends Error {}

export interface GitOptions {
  /** A bare repository of our own. */
  gitDir: string;
  /** Kills git and all that it started. The call then rejects with the signal's reason. */
  signal: AbortSignal;
  env?: Record<string, string>;
  input?: string;
  output?: { maxBytes: number; tooLarge(): Error };
}

/** Runs git in a session of its own, which has no terminal to prompt on. Resolves to its output. */
export function git(args: string[], options: GitOptions): Promise<Buffer> {
  const { gitDir, signal, input, output } = options;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn('git', [...SETTINGS, ...args], {
      cwd: gitDir,
      env: { ...unattendedEnvironment(), LC_ALL: 'C', GIT_DIR: gitDir, ...options.env },
      detached: true,
    });
    const chunks: Buffer[] = [];
    let bytes = 0;
    let stderr = '';

    const fail = (error: unknown) => {
      signal.removeEventListener('abort', abort);
      signalGroup(child.pid, 'SIGKILL');
      child.removeAllListeners('close');
      child.stdout.destroy();
      child.stderr.destroy();
      reject(error);
    };
    const abort = () => fail(signal.reason);
    signal.addEventListener('abort', abort);

    child.on('error', (cause: NodeJS.ErrnoException) => {
      const message = `git could not be started on this machine (${cause.code}). Install it.`;
      fail(new DroverError('EXECUTABLE_NOT_FOUND', message, { cause }));
    });
    child.on('close', (code) => {
      signal.removeEventListener('abort', abort);
      if (code === 0) resolve(Buffer.concat(chunks));
      else reject(new GitFailure(stderr.trim()));
    });
    child.stdout.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (output && bytes > output.maxBytes) fail(output.tooLarge());
      else chunks.push(chunk);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-MAX_STDERR_LENGTH);
    });
    // If git leaves without reading, its exit code says why.
    child.stdin.on('error', () => {}).end(input);
  });
}

/** As `git`, for a question to which failure means "none". */
export async function gitAnswer(args: string[], options: GitOptions): Promise<string | undefined> {
  try {
    return (await git(args, options)).toString().trim() || undefined;
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}
