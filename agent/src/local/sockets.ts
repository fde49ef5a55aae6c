import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { privateSocketDir } from '@drover/schemas/wire/local-socket';
import { Peer, type PeerOptions } from '@drover/schemas/wire/peer';
import { WebSocket } from 'ws';
import type { Home } from '../home';

/** A process that is suspended or stuck still accepts connections. */
const HANDSHAKE_TIMEOUT_MS = 10_000;

export const daemonSocket = (home: Home) => join(privateSocketDir(home.root), 'daemon.sock');

/** Resolves to nothing when no process is listening. */
export async function dialLocally(path: string, options?: PeerOptions): Promise<Peer | undefined> {
  const socket = new WebSocket('ws://local', {
    maxPayload: LIMITS.socketMessageBytes,
    createConnection: () => connect(path),
  });
  const deadline = setTimeout(() => socket.terminate(), HANDSHAKE_TIMEOUT_MS);
  try {
    await once(socket, 'open');
    return new Peer(socket, options);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ECONNREFUSED' || code === 'ECONNRESET') return undefined;
    throw new DroverError('TIMEOUT', `The process on ${path} is not answering. Is it suspended?`, {
      cause: error,
    });
  } finally {
    clearTimeout(deadline);
  }
}
