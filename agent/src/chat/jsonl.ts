import { createHash } from 'node:crypto';
import { constants, type FileHandle, open } from 'node:fs/promises';
import type { ChatPage, ChatPart } from '@drover/schemas/chat';
import { isRecord } from '@drover/schemas/record';
import { type Line, linesBackwards, MAX_LINE_BYTES, readRange } from './lines';
import { PageBuilder } from './page';
import { type Follower, staleCursor, type Transcript, unreadable } from './transcript';

/** A page ends here even if it is not full, so that records which show nothing cannot hold a call up. */
const SCAN_BYTES = 8 * 1024 * 1024;
/** Room for a first record that holds a whole system prompt. */
const START_BYTES = 512 * 1024;
const MARK_BYTES = 256;
const CURSOR = /^(\d{1,15})\.(\d{1,9})\.([\w-]+)$/;

/** `place` is different for each record of a transcript, and the same whenever that record is read. */
export type Decode = (record: unknown, place: string) => ChatPart[];

interface Stretch {
  parts: ChatPart[];
  /** The end of its last whole record. */
  end: number;
  /** Where it stopped early: the end of a line, and how many of that line's last parts it holds. */
  stop?: { offset: number; taken: number };
}

/** Of the bytes before an offset. It tells a file that has grown from one that was rewritten or replaced. */
export async function markAt(file: FileHandle, offset: number): Promise<string> {
  const bytes = await readRange(file, Math.max(0, offset - MARK_BYTES), offset);
  return createHash('sha256').update(bytes).digest('base64url').slice(0, 16);
}

/** Resolves to nothing if there is no such file. */
export async function withFile<T>(
  path: string,
  use: (file: FileHandle, size: number) => Promise<T>,
): Promise<T | undefined> {
  // Opening a FIFO would otherwise wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(({ code }) => {
    if (code !== 'ENOENT') throw unreadable(`The transcript's file cannot be opened (${code}).`);
  });
  if (!file) return undefined;
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw unreadable('The transcript is not a regular file.');
    return await use(file, stats.size);
  } finally {
    await file.close();
  }
}

/** The start of a file as text, or none if it cannot be read. */
export async function readStart(path: string): Promise<string> {
  const reading = withFile(path, (file, size) => readRange(file, 0, Math.min(size, START_BYTES)));
  return new TextDecoder().decode(await reading.catch(() => undefined));
}

/** Nothing for a line that is not JSON, such as one cut short by a crash. */
export function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A file of one JSON record on each line, read from its end. One that does not exist yet is empty. */
export class JsonlTranscript implements Transcript {
  readonly files: string[];

  constructor(
    private readonly path: string,
    private readonly decode: Decode,
    readonly key = path,
  ) {
    this.files = [path];
  }

  async page(before?: string): Promise<ChatPage> {
    const page = await withFile(this.path, async (file, size) => {
      if (before === undefined) return this.#pageOf(file, await this.#read(file, { ceiling: size }));
      const [, offset, taken, mark] = CURSOR.exec(before) ?? [];
      if (!mark || mark !== (await markAt(file, Number(offset)))) throw staleCursor();
      const ceiling = Math.min(Number(offset), size);
      return this.#pageOf(file, await this.#read(file, { ceiling, taken: Number(taken) }));
    });
    if (!page && before !== undefined) throw staleCursor();
    return page ?? { parts: [], before: null };
  }

  follow(): Follower {
    let seen: { end: number; size: number; mark: string } | 'no file' | undefined;
    return async () => {
      const read = await withFile(this.path, async (file, size) => {
        const known =
          typeof seen === 'object' && seen.mark === (await markAt(file, seen.end)) ? seen : undefined;
        if (known?.size === size) return {};
        const stretch = await this.#read(file, { floor: known?.end, ceiling: size });
        seen = { end: stretch.end, size, mark: await markAt(file, stretch.end) };
        // A watcher that is more than a page behind skips to the newest one.
        if (!known || stretch.stop)
          return { update: { type: 'page' as const, ...(await this.#pageOf(file, stretch)) } };
        return stretch.parts.length > 0 ? { update: { type: 'parts' as const, parts: stretch.parts } } : {};
      });
      if (read || seen === 'no file') return read?.update;
      seen = 'no file';
      return { type: 'page', parts: [], before: null };
    };
  }

  async #read(
    file: FileHandle,
    { floor = 0, ceiling, taken = 0 }: { floor?: number; ceiling: number; taken?: number },
  ): Promise<Stretch> {
    const page = new PageBuilder();
    let end: number | undefined;
    let stop: Stretch['stop'];
    let lacksNewline = true;
    for await (const line of linesBackwards(file, floor, ceiling)) {
      // No beginning of an object is JSON, so one that can be read has been written in full.
      const isUnfinished = lacksNewline && !isRecord(parseRecord(line.text ?? ''));
      lacksNewline = false;
      if (isUnfinished) continue;
      end ??= line.end;
      const parts = this.#partsOf(line);
      const left = page.prepend(line.end === end ? parts.slice(0, Math.max(0, parts.length - taken)) : parts);
      if (left > 0) stop = { offset: line.end, taken: parts.length - left };
      else if (end - line.start > SCAN_BYTES && line.start > floor) stop = { offset: line.start, taken: 0 };
      if (stop) break;
    }
    return { parts: page.parts, end: end ?? floor, stop };
  }

  #partsOf({ start, text }: Line): ChatPart[] {
    if (text === undefined) {
      const note = `A record of more than ${MAX_LINE_BYTES / 2 ** 20} MiB is left out.`;
      return [{ id: `@${start}`, kind: 'system', text: note, clipped: true }];
    }
    const record = parseRecord(text);
    return record === undefined ? [] : this.decode(record, `@${start}`);
  }

  async #pageOf(file: FileHandle, { parts, stop }: Stretch): Promise<ChatPage> {
    return { parts, before: stop ? `${stop.offset}.${stop.taken}.${await markAt(file, stop.offset)}` : null };
  }
}
