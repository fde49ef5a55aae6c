import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { on } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Home } from '../home';
import { replaceFile } from '../local/replace-file';
import { VERIFY_SCRIPT } from '../package';
import { signatureOf } from '../providers/snapshot';
import type { Subject } from './subject';
import type { Outcome } from './verdict';
import type { VerifyJob } from './verify-main';

const MAX_REMEMBERED = 2000;
const REPLAY_LIMIT_MS = 5 * 60_000;
const MEMORY_LIMIT = '--max-old-space-size=1024';

const Pass = z.object({ spec: z.string(), programVersion: z.string().nullable(), moment: z.boolean() });

/** `verified.json`: the recordings that passed, by a hash of all that decided it. Losing it only costs time. */
const Passes = z.object({ format: z.literal(1), passes: z.record(z.string(), Pass) });

async function readPasses(path: string): Promise<Map<string, z.infer<typeof Pass>>> {
  try {
    return new Map(Object.entries(Passes.parse(JSON.parse(await readFile(path, 'utf8'))).passes));
  } catch {
    return new Map();
  }
}

/** In a process of its own, since every keystroke passes through the daemon. */
async function* replayApart(job: VerifyJob, signal: AbortSignal): AsyncGenerator<Outcome> {
  const waiting = [...job.casts];
  if (waiting.length === 0) return;
  const child = fork(VERIFY_SCRIPT, { execArgv: [MEMORY_LIMIT], env: {}, stdio: 'ignore' });
  const timer = setTimeout(() => child.kill('SIGKILL'), REPLAY_LIMIT_MS);
  // A process that failed to start, or died, is found out by its silence.
  child.on('error', () => {}).send(job, () => {});
  try {
    for await (const [outcome] of on(child, 'message', { signal, close: ['disconnect'] })) {
      timer.refresh();
      waiting.shift();
      yield outcome;
      if (waiting.length === 0) return;
    }
    const [file = ''] = waiting;
    yield { file, passed: false, fault: 'Its replay did not finish. Try "drover provider test".' };
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
  }
}

interface Options {
  casts: string[];
  home: Home;
  signal: AbortSignal;
}

/** Replays those of a provider's recordings that have not passed with these specs and this build before. */
export async function outcomesOf(
  { type, dir, specs }: Subject,
  { casts, home, signal }: Options,
): Promise<Outcome[]> {
  const cachePath = join(home.root, 'verified.json');
  const passes = await readPasses(cachePath);
  const known = passes.size;
  const judge = createHash('sha256').update(
    JSON.stringify([signatureOf(VERIFY_SCRIPT), specs.map(({ file, range, text }) => [file, range, text])]),
  );
  const keyOf = (path: string) => {
    const signature = signatureOf(path);
    return signature && judge.copy().update(`${path}\0${signature}`).digest('base64url');
  };
  const keys = new Map(casts.map((file) => [file, keyOf(join(dir, file))]));

  const outcomes: Outcome[] = [];
  const untried: string[] = [];
  for (const [file, key] of keys) {
    const earlier = key && passes.get(key);
    if (earlier) outcomes.push({ file, passed: true, ...earlier });
    else untried.push(file);
  }
  try {
    for await (const outcome of replayApart({ subject: { type, dir, specs }, casts: untried }, signal)) {
      outcomes.push(outcome);
      const key = keys.get(outcome.file);
      if (outcome.passed && key) passes.set(key, Pass.parse(outcome));
    }
  } finally {
    if (passes.size > known) {
      const kept = Object.fromEntries([...passes].slice(-MAX_REMEMBERED));
      const text = JSON.stringify({ format: 1, passes: kept });
      await replaceFile(cachePath, text).catch(() => {});
    }
  }
  return outcomes;
}
