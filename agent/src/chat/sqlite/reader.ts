import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clip } from '@drover/schemas/text';
import pLimit from 'p-limit';
import { SQLITE_SCRIPT } from '../../package';
import { unreadable } from '../transcript';
import { type Answer, QUERY_MS, type Query, type Rows } from './protocol';

const IDLE_MS = 30_000;
const MAX_WAITING = 500;
/** How long a query that ran away is refused, so that it cannot keep the others waiting. */
const PENALTY_MS = 60_000;
/** 512 MiB each, for SQLite and for its rows. */
const MEMORY_LIMITS = ['--wasm-max-mem-pages=8192', '--max-old-space-size=512'];

/** Runs queries one at a time, in a process that exists only while there are some. */
export class SqliteReader {
  readonly #inTurn = pLimit(1);
  readonly #ranAway = new Set<string>();
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(private readonly queryMs = QUERY_MS) {}

  async query(query: Query): Promise<Rows> {
    if (this.#inTurn.pendingCount >= MAX_WAITING) throw unreadable('Too many transcripts are being read.');
    const answer = await this.#inTurn(() => this.#ask(query));
    if ('rows' in answer) return answer;
    throw unreadable(`The agent's database cannot be read: ${clip(answer.error, 300)}.`);
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
  }

  async #ask(query: Query): Promise<Answer> {
    const key = JSON.stringify([query.sql, query.runs]);
    const ranAway = { error: "the provider's query takes too much time or memory" };
    if (this.#ranAway.has(key)) return ranAway;
    if (this.#isClosed) return { error: 'the daemon is stopping' };
    clearTimeout(this.#idle);
    const child = this.#child ?? this.#start();
    const over = new AbortController();
    const giveUp = () => over.abort();
    const timer = setTimeout(giveUp, this.queryMs);
    child.once('exit', giveUp).send(query);
    try {
      const [answer] = await once(child, 'message', { signal: over.signal });
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      return answer;
    } catch {
      this.#stop();
      this.#ranAway.add(key);
      setTimeout(() => this.#ranAway.delete(key), PENALTY_MS).unref();
      return ranAway;
    } finally {
      clearTimeout(timer);
      child.off('exit', giveUp);
    }
  }

  #start(): ChildProcess {
    const folder = mkdtempSync(join(tmpdir(), 'drover-sqlite-'));
    const child = fork(SQLITE_SCRIPT, [folder], { execArgv: MEMORY_LIMITS, env: {}, stdio: 'ignore' });
    const forget = () => {
      if (this.#child === child) this.#child = undefined;
      rmSync(folder, { recursive: true, force: true });
    };
    this.#child = child.on('exit', forget).on('error', forget);
    return child;
  }

  #stop(): void {
    clearTimeout(this.#idle);
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }
}
