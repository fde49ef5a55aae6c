import { createReadStream } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { BackupError, dump, readHeader, type Summary, type Transact } from '@drover/prisma';

const BATCH_CHARACTERS = 1024 * 1024;
/** Far more than any row, so that a foreign file with no line ends is not read whole. */
const MAX_LINE_CHARACTERS = 128 * 1024 * 1024;

/** Fills a file that the operator's command has made, and resolves once it is on the disk. */
export async function writeBackup(transact: Transact, file: string): Promise<Summary> {
  const handle = await open(file, 'r+');
  try {
    async function* text(batches: AsyncIterable<string[]>) {
      for await (const lines of batches) yield `${lines.join('\n')}\n`;
    }
    const summary = await dump(transact, (batches) =>
      pipeline(text(batches), createGzip(), (bytes) => writeFile(handle, bytes)),
    );
    await handle.sync();
    return summary;
  } finally {
    await handle.close();
  }
}

async function* linesOf(file: string): AsyncGenerator<string> {
  // A failure of either stream reaches the loop.
  const text = connect(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  let begun = '';
  try {
    for await (const chunk of text) {
      const lines = (chunk as string).split('\n');
      lines[0] = begun + lines[0];
      begun = lines.pop() ?? '';
      if (begun.length > MAX_LINE_CHARACTERS) throw new BackupError('foreign');
      yield* lines;
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (!code) throw cause;
    if (!code.startsWith('Z_')) throw new Error(`Cannot read ${file} (${code})`, { cause });
    throw new BackupError(message === 'incorrect header check' ? 'foreign' : 'damaged', { cause });
  }
  if (begun) yield begun;
}

export async function* readBackup(file: string): AsyncGenerator<string[]> {
  let rows: string[] = [];
  let size = 0;
  for await (const line of linesOf(file)) {
    const isRow = line.startsWith('[');
    if (rows.length > 0 && (!isRow || size > BATCH_CHARACTERS)) {
      yield rows;
      [rows, size] = [[], 0];
    }
    if (isRow) rows.push(line);
    else yield [line];
    size += line.length;
  }
  if (rows.length > 0) yield rows;
}

/** Reads it to its end, where gzip has a checksum, so that a bad file is refused before a database is opened. */
export async function checkBackup(file: string): Promise<void> {
  let header: object | undefined;
  for await (const line of linesOf(file)) header ??= readHeader(line);
  if (!header) throw new BackupError('foreign');
}
