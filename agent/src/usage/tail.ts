import type { FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import { markAt, parseRecord, withFile } from '../chat/jsonl';
import { MAX_LINE_BYTES, readRange } from '../chat/lines';

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 0x0a;
const UTF8 = new TextDecoder();

/** How far a file has been read. */
export const Place = z.object({
  /** The end of its last whole line. */
  offset: z.number(),
  size: z.number(),
  mark: z.string(),
});
export type Place = z.infer<typeof Place>;

/** Resolves to the end of the last whole line. */
async function readLines(file: FileHandle, start: number, size: number, take: (text: string) => void) {
  let lineStart = start;
  let pieces: Buffer[] = [];
  const endLine = (end: number) => {
    if (end - lineStart <= MAX_LINE_BYTES) take(UTF8.decode(Buffer.concat(pieces)));
    pieces = [];
  };
  for (let position = start; position < size; position += CHUNK_BYTES) {
    const chunk = await readRange(file, position, Math.min(size, position + CHUNK_BYTES));
    let from = 0;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, from)) {
      pieces.push(chunk.subarray(from, at));
      endLine(position + at);
      from = at + 1;
      lineStart = position + from;
    }
    if (position - lineStart <= MAX_LINE_BYTES) pieces.push(chunk.subarray(from));
  }
  endLine(size);
  return lineStart;
}

/**
 * Gives the records that a file has gained since `place`, or all if it was rewritten. One that has no newline yet
 * is given again with it. Resolves to nothing if there is no such file.
 */
export function readOn(
  path: string,
  place: Place | undefined,
  take: (record: unknown) => void,
): Promise<Place | undefined> {
  return withFile(path, async (file, size) => {
    const known = place && place.mark === (await markAt(file, place.offset)) ? place : undefined;
    if (known?.size === size) return known;
    const offset = await readLines(file, known?.offset ?? 0, size, (text) => {
      const record = text === '' ? undefined : parseRecord(text);
      if (record !== undefined) take(record);
    });
    return { offset, size, mark: await markAt(file, offset) };
  });
}
