import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { signalGroup } from '../local/signal-group';

/** For what is still in the pipes, which a child that has left the process group may keep open. */
const DRAIN_MS = 500;

export interface Command {
  argv: string[];
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  maxOutputLength: number;
}

/** What a probe printed may hold anything, so it is read on the machine and never passed on or logged. */
export interface Outcome {
  end: 'exited' | 'signalled' | 'not-started' | 'timed-out' | 'too-long' | 'cancelled';
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export const withoutOutput = (end: Outcome['end']): Outcome => ({
  end,
  exitCode: null,
  stdout: '',
  stderr: '',
});

function watch(
  { argv: [file = '', ...args], env, timeoutMs, maxOutputLength }: Command,
  cancel?: AbortSignal,
) {
  return new Promise<Outcome>((resolve) => {
    const child = spawn(file, args, {
      env,
      cwd: homedir(),
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const printed = { stdout: '', stderr: '' };
    let finished = false;
    const finish = (end: Outcome['end']) => {
      if (finished) return;
      finished = true;
      clearTimeout(timer);
      cancel?.removeEventListener('abort', cancelled);
      signalGroup(child.pid, 'SIGKILL');
      child.stdout?.destroy();
      child.stderr?.destroy();
      resolve({
        end,
        exitCode: end === 'exited' ? child.exitCode : null,
        stdout: stripVTControlCharacters(printed.stdout),
        stderr: stripVTControlCharacters(printed.stderr),
      });
    };
    const cancelled = () => finish('cancelled');
    const ended = () => finish(child.signalCode ? 'signalled' : 'exited');
    let timer = setTimeout(() => finish('timed-out'), timeoutMs);
    cancel?.addEventListener('abort', cancelled);
    child.on('error', () => finish('not-started')).on('close', ended);
    child.on('exit', () => {
      clearTimeout(timer);
      if (!finished) timer = setTimeout(ended, DRAIN_MS);
    });
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        printed[stream] += text;
        if (printed[stream].length > maxOutputLength) finish('too-long');
      });
    }
  });
}

/** Runs a command in the home folder, with no shell, terminal or input, and then ends its process group. */
export async function runBounded(command: Command, cancel?: AbortSignal): Promise<Outcome> {
  if (cancel?.aborted) return withoutOutput('cancelled');
  return watch(command, cancel).catch(() => withoutOutput('not-started'));
}
