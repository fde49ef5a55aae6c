import { stat } from 'node:fs/promises';
import type { ChatPage, ChatPart } from '@drover/schemas/chat';
import { z } from 'zod';
import { type Decode, parseRecord } from '../jsonl';
import { PageBuilder } from '../page';
import { type Follower, staleCursor, type Transcript } from '../transcript';
import type { Row } from './protocol';

/** A write this soon after another can leave the file's time as it was. */
const CLOCK_TICK_MS = 50;

export type Position = string | number;

/** The rows up to and including a position, or the last of all, newest first. */
export type ReadRows = (upTo: Position | null) => Promise<{ rows: [Position, Row][]; hasMore: boolean }>;

/** A row's position, and how many of its last parts the newer page holds. */
const Cursor = z.tuple([z.union([z.string(), z.number()]), z.number().int().min(0)]);

/** What a watcher who has `earlier` lacks. Nothing if that is not a matter of adding and replacing. */
function changesBetween(earlier: ChatPage, now: ChatPage): ChatPart[] | undefined {
  const start = earlier.parts.findIndex(({ id }) => id === now.parts[0]?.id);
  if (start < 0 && (earlier.parts.length > 0 || earlier.before !== null || now.before !== null))
    return undefined;
  if (start > 0 && now.before === null) return undefined;
  const kept = earlier.parts.slice(start);
  if (kept.some(({ id }, index) => id !== now.parts[index]?.id)) return undefined;
  return now.parts.filter((part, index) => JSON.stringify(part) !== JSON.stringify(kept[index]));
}

/** A conversation in a database, whose rows can change after they are written. */
export class SqliteTranscript implements Transcript {
  readonly key: string;
  readonly files: string[];

  constructor(private readonly options: { key: string; path: string; read: ReadRows; decode: Decode }) {
    this.key = options.key;
    this.files = [options.path, `${options.path}-wal`];
  }

  async page(before?: string): Promise<ChatPage> {
    const cursor = before === undefined ? undefined : Cursor.safeParse(parseRecord(before)).data;
    if (before !== undefined && !cursor) throw staleCursor();
    const [upTo = null, taken = 0] = cursor ?? [];
    const { rows, hasMore } = await this.options.read(upTo);
    const page = new PageBuilder();
    let next: z.infer<typeof Cursor> | undefined;
    for (const [position, row] of rows) {
      const parts = this.options.decode(row, `@${position}`);
      const left = page.prepend(
        position === upTo ? parts.slice(0, Math.max(0, parts.length - taken)) : parts,
      );
      next = left > 0 || hasMore ? [position, parts.length - left] : undefined;
      if (left > 0) break;
    }
    return { parts: page.parts, before: next ? JSON.stringify(next) : null };
  }

  follow(): Follower {
    let seen: { stamp?: string; page: ChatPage } | undefined;
    return async () => {
      const stamp = await this.#stamp();
      if (stamp && stamp === seen?.stamp) return undefined;
      const page = await this.page();
      const parts = seen && changesBetween(seen.page, page);
      const isSamePage = !parts && JSON.stringify(page) === JSON.stringify(seen?.page);
      seen = { stamp, page };
      if (isSamePage || parts?.length === 0) return undefined;
      return parts ? { type: 'parts', parts } : { type: 'page', ...page };
    };
  }

  /** Equal only while nothing has been written. */
  async #stamp(): Promise<string | undefined> {
    const all = await Promise.all(this.files.map((path) => stat(path).catch(() => undefined)));
    if (all.some((stats) => stats && Math.abs(Date.now() - stats.mtimeMs) < CLOCK_TICK_MS)) return undefined;
    return all.map((stats) => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`).join();
  }
}
