import type { FileHandle } from 'node:fs/promises';

const CHUNK_BYTES = 64 * 1024;
/** Well above a record that holds a pasted image. */
export const MAX_LINE_BYTES = 16 * 1024 * 1024;
const NEWLINE = 0x0a;
const UTF8 = new TextDecoder();

export interface Line {
  start: number;
  /** The offset after its newline, if it has one. */
  end: number;
  /** Absent if it is longer than `MAX_LINE_BYTES`. */
  text?: string;
}

export async function readRange(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
  return buffer.subarray(0, bytesRead);
}

/** The lines between `floor` and `ceiling`, last first. That one is what follows the last newline, if only nothing. */
export async function* linesBackwards(
  file: FileHandle,
  floor: number,
  ceiling: number,
): AsyncGenerator<Line> {
  let end = ceiling;
  let pieces: Buffer[] = [];
  const lineFrom = (start: number): Line => ({
    start,
    end,
    text: end - start > MAX_LINE_BYTES ? undefined : UTF8.decode(Buffer.concat(pieces)),
  });

  for (let position = ceiling; position > floor; ) {
    const from = Math.max(floor, position - CHUNK_BYTES);
    let chunk = await readRange(file, from, position);
    for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = chunk.lastIndexOf(NEWLINE)) {
      pieces.unshift(chunk.subarray(at + 1));
      yield lineFrom(from + at + 1);
      end = from + at + 1;
      pieces = [];
      chunk = chunk.subarray(0, at);
    }
    if (end - from <= MAX_LINE_BYTES) pieces.unshift(chunk);
    position = from;
  }
  yield lineFrom(floor);
}
