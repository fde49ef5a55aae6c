import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { EXIT_NO_ROOM, NEW_DATABASE_BYTES, requireRoom } from './room';

/** Exists only while the database is first created, so what a kill leaves then is known to hold no data. */
export const CREATING_MARKER = 'creating';
export const POSTGRES_DIR = 'postgres';

const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'shared_buffers=16MB'];
/** ENOSPC and EDQUOT, as Emscripten numbers them. */
const NO_ROOM_ERRNOS = [51, 19];

interface NodeFsInternals {
  stream_ops: {
    fsync?(stream: { nfd: number }): number;
    write(stream: { path: string }, ...rest: unknown[]): number;
  };
}

/** Emscripten's file system ignores fsync. This reaches into it, which is why PGlite's version is pinned. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const operations = (module.NODEFS as unknown as NodeFsInternals).stream_ops;
      const { write } = operations;
      operations.fsync = ({ nfd }) => {
        fs.fsyncSync(nfd);
        return 0;
      };
      operations.write = (stream, ...rest) => {
        try {
          return write(stream, ...rest);
        } catch (error) {
          // PostgreSQL would panic, and PGlite would carry on in that state. Ending here is like any crash.
          const isFull = NO_ROOM_ERRNOS.includes((error as { errno: number }).errno);
          if (isFull && stream.path.includes('/pg_wal/')) process.exit(EXIT_NO_ROOM);
          throw error;
        }
      };
    });
    return { emscriptenOpts };
  }
}

function syncPath(path: string): void {
  const fd = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Opens a PGlite whose commits are on the disk when they return. The caller holds the folder's lock. */
export async function openDurably(dir: string): Promise<PGlite> {
  const dataDir = join(dir, POSTGRES_DIR);
  const marker = join(dir, CREATING_MARKER);
  const creating = fs.existsSync(marker) || !fs.existsSync(dataDir);
  if (creating) {
    fs.writeFileSync(marker, '');
    syncPath(dir);
    fs.rmSync(dataDir, { recursive: true, force: true });
    requireRoom(dir, NEW_DATABASE_BYTES);
  }

  const pglite = await PGlite.create({
    fs: new SyncingFS(dataDir),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  });

  if (creating) {
    // PGlite unpacks the new files itself, so PostgreSQL does not know that they need syncing.
    for (const path of ['.', ...fs.readdirSync(dataDir, { recursive: true, encoding: 'utf8' })]) {
      syncPath(join(dataDir, path));
    }
    fs.rmSync(marker);
    syncPath(dir);
  }
  return pglite;
}
