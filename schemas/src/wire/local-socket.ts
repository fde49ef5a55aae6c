import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { WebSocketServer } from 'ws';
import { DroverError } from '../errors';
import { LIMITS } from '../limits';
import { Peer } from './peer';

/** Leaves room for a socket's name: its whole path must fit in 104 bytes on macOS, and 108 on Linux. */
const MAX_DIR_BYTES = 75;

/** The folder for the sockets of whatever keeps its data in `root`. Only this OS user can enter it. */
export function privateSocketDir(root: string): string {
  const uid = process.getuid?.();
  const real = realpathSync(root);
  let dir = join(real, 'run');
  if (Buffer.byteLength(dir) > MAX_DIR_BYTES) {
    dir = `/tmp/drover-${uid}-${createHash('sha256').update(real).digest('hex').slice(0, 16)}`;
  }
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const stats = lstatSync(dir);
  if (!stats.isDirectory() || stats.uid !== uid || (stats.mode & 0o077) !== 0) {
    throw new DroverError(
      'CONFIG_INVALID',
      `${dir} must be yours, with mode 700. Run this as the user who owns it.`,
    );
  }
  return dir;
}

/** Replaces a socket file that a dead process left, so the caller must know that no live one owns it. */
export async function listenLocally(path: string, onPeer: (peer: Peer) => void): Promise<() => void> {
  rmSync(path, { force: true });
  const server = createServer();
  await once(server.listen(path), 'listening');
  const sockets = new WebSocketServer({ server, maxPayload: LIMITS.socketMessageBytes });
  sockets.on('connection', (socket) => onPeer(new Peer(socket)));
  return () => {
    server.close();
    for (const socket of sockets.clients) socket.terminate();
  };
}
