import {
  closeSync,
  constants,
  copyFileSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';

/** Takes in a WAL's salt, and a database's change counter. */
const HEADER_BYTES = 32;
const MAX_WAL_BYTES = 1024 * 1024 * 1024;
const ATTEMPTS = 5;
const LOCKED_WAIT_MS = 100;

export class Refusal extends Error {}

/** Zeros if there is no such file. */
function headerOf(path: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  try {
    const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      readSync(file, header);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  return header;
}

/**
 * Differs once the agent has written to the database itself, or begun its WAL anew. There is none while a database
 * without a WAL may hold half of a transaction, which is when its journal has a header.
 */
function generationOf(path: string): string | undefined {
  if (headerOf(`${path}-journal`)[0] !== 0) return undefined;
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return [ino, size, mtimeNs, headerOf(path).toString('hex'), headerOf(`${path}-wal`).toString('hex')].join();
}

function readOnce<T>(path: string, folder: string, read: (database: sqlite.Database) => T): T {
  const link = join(folder, 'db');
  try {
    const wal = statSync(`${path}-wal`, { throwIfNoEntry: false });
    if (wal && wal.size > MAX_WAL_BYTES) throw new Refusal('its write-ahead log is larger than 1 GiB');
    if (wal?.isFile()) copyFileSync(`${path}-wal`, `${link}-wal`, constants.COPYFILE_FICLONE);
    symlinkSync(path, link);
    const database = new sqlite.Database(link, { readOnly: true });
    try {
      // Only in this mode does SQLite read a WAL without memory shared with the writer.
      database.exec('PRAGMA locking_mode = EXCLUSIVE');
      return read(database);
    } finally {
      database.close();
    }
  } finally {
    for (const suffix of ['', '-wal', '.lock']) rmSync(link + suffix, { recursive: true, force: true });
  }
}

/**
 * Reads another program's database, WAL included, and neither locks it nor writes beside it: SQLite is given
 * a link to it and a copy of its WAL, in `folder`. With no lock, a read that a checkpoint overlapped is repeated.
 */
export function readDatabase<T>(given: string, folder: string, read: (database: sqlite.Database) => T): T {
  const path = realpathSync(given);
  if (!statSync(path).isFile()) throw new Refusal('it is not a regular file');
  let generation: string | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    generation = generationOf(path);
    if (!generation) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCKED_WAIT_MS);
      continue;
    }
    try {
      const result = readOnce(path, folder, read);
      if (generationOf(path) === generation) return result;
    } catch (error) {
      if (generationOf(path) === generation) throw error;
    }
  }
  throw new Refusal(generation ? 'it is changing too fast' : 'it is locked by a write that has not finished');
}
