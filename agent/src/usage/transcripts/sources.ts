import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { History } from '../../chat/binding/process-evidence';
import { holds } from '../../chat/history/expression';
import type { UsageSource } from '../../chat/history/format';
import { byAge, openingOf, TIME_SLACK_MS } from '../../chat/history/jsonl-store';
import { isOffLimits } from '../../chat/history/off-limits';
import { PathPattern } from '../../chat/history/paths';
import { valuesFor } from '../../chat/history/sqlite-store';
import type { Conversation } from '../../chat/history/store';
import type { SqliteReader } from '../../chat/sqlite/reader';
import { unreadable } from '../../chat/transcript';
import { Place, readOn } from '../tail';
import { Context, type Reading, readingsIn } from './decode';

const MAX_SUBAGENTS = 2000;
const MAX_ROWS = 200_000;
/** A row's time is taken some while before the row can be seen. */
const COMMIT_SLACK_MS = 60_000;
/** A write this soon after another can leave a file's time as it was. */
const CLOCK_TICK_MS = 50;
/** Searching for sub-agents' files takes no more than this share of the time. */
const SEARCH_SHARE = 0.005;

/** How far one file has been read. */
export const Cursor = z.object({
  context: Context,
  place: Place.optional(),
  /** A database's rows are known as they were at this time. */
  readAt: z.number().optional(),
  /** The file has nothing new while it still has this. */
  stamp: z.string().optional(),
});
export type Cursor = z.infer<typeof Cursor>;

export interface Subject {
  history: History;
  usage: UsageSource;
  conversation: Conversation;
  /** Nothing earlier is the session's. */
  from: number;
}

/** Nothing if one of the files has only just been written. */
async function stampOf(paths: string[]): Promise<string | undefined> {
  const all = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  if (!all[0]) throw unreadable("The file of the agent's conversation has been moved or deleted.");
  if (all.some((stats) => stats && Math.abs(Date.now() - stats.mtimeMs) < CLOCK_TICK_MS)) return undefined;
  return all.map((stats) => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`).join();
}

/** Reads the files in which one session's agent records its usage. */
export class Sources {
  /** Whether each file that was looked at is a sub-agent's of the conversation. */
  #verdicts = new Map<string, boolean>();
  #searched: { id?: string; nextAt: number } | undefined;

  constructor(private readonly sqlite: SqliteReader) {}

  /** Unless `isThorough`, a slow search is not repeated at once. */
  async subagentsOf({ history, usage, conversation, from }: Subject, isThorough: boolean): Promise<string[]> {
    const { id } = conversation;
    if (!usage.subagents || id === undefined) return [];
    const isSame = this.#searched?.id === id;
    if (isSame && !isThorough && performance.now() < (this.#searched?.nextAt ?? 0)) return [];
    const began = performance.now();
    const beside = { ...history.surroundings, cwd: dirname(conversation.path) };
    const paths = await new PathPattern(usage.subagents.path, beside, { session_id: id }).files();
    const verdicts = new Map<string, boolean>();
    for (const path of (await byAge(paths, from - TIME_SLACK_MS)).slice(0, MAX_SUBAGENTS)) {
      if (path === conversation.path) continue;
      const known = isSame ? this.#verdicts.get(path) : undefined;
      const [first] = known === undefined ? await openingOf(path) : [];
      const verdict = first === undefined ? known : holds(usage.subagents.where, { $: first, key: id });
      if (verdict !== undefined) verdicts.set(path, verdict);
    }
    this.#verdicts = verdicts;
    this.#searched = { id, nextAt: began + (performance.now() - began) / SEARCH_SHARE };
    return [...verdicts.keys()].filter((path) => verdicts.get(path));
  }

  /** Gives what is new in one of the files, and resolves to where that ends. */
  async read(subject: Subject, path: string, cursor: Cursor | undefined, take: (reading: Reading) => void) {
    const { history, usage } = subject;
    const isDatabase = history.source.kind === 'sqlite';
    const stamp = await stampOf(isDatabase ? [path, `${path}-wal`] : [path]);
    if (stamp && stamp === cursor?.stamp) return cursor;
    if (await isOffLimits(history.surroundings.offLimits, path))
      throw unreadable("The transcript's path leads to a file that no provider may read.");
    const context = { ...cursor?.context };
    const decode = (record: unknown) => {
      for (const reading of readingsIn(usage, record, context)) take(reading);
    };
    if (!isDatabase) return { context, stamp, place: await readOn(path, cursor?.place, decode) };
    const readAt = Date.now();
    await this.#readRows(subject, (cursor?.readAt ?? 0) - COMMIT_SLACK_MS, decode);
    return { context, stamp, readAt };
  }

  async #readRows({ usage, conversation }: Subject, since: number, take: (row: unknown) => void) {
    const { id = '', path } = conversation;
    const query = (usage.query ?? '').trim().replace(/;$/, '');
    const runs = [valuesFor(query, { '@session': id, '@since': since }, id)];
    for (let skip = 0; skip < MAX_ROWS; ) {
      const sql = `SELECT * FROM (\n${query}\n) LIMIT -1 OFFSET ${skip}`;
      const { rows, hasMore } = await this.sqlite.query({ path, sql, runs, keep: 'first' });
      for (const [, row] of rows) take(row);
      if (!hasMore) return;
      skip += rows.length;
    }
    throw unreadable(`The provider's query for usage gives more than ${MAX_ROWS} rows.`);
  }
}
