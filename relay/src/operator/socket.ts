import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { privateSocketDir } from '@drover/schemas/wire/local-socket';
import { Peer } from '@drover/schemas/wire/peer';
import { WebSocket } from 'ws';
import type { Config } from '../config';

const MAX_MESSAGE_BYTES = 64 * 1024;
const HANDSHAKE_TIMEOUT_MS = 15_000;

type Storage = Pick<Config, 'dataDir' | 'databaseUrl'>;

/** Named for its database, so that a command never reaches a relay that uses another. */
export function socketPath({ dataDir, databaseUrl }: Storage): string {
  const name = databaseUrl ? createHash('sha256').update(databaseUrl).digest('hex').slice(0, 16) : 'operator';
  return join(privateSocketDir(dataDir), `${name}.sock`);
}

/** Resolves to nothing when no relay is running on this folder. A suspended one still counts as running. */
export const reachRelay = (storage: Storage) => reach(socketPath(storage));

/** An operator's shell often lacks the variables of the service, and must not get another database for it. */
export async function hasPostgresRelay(dataDir: string): Promise<boolean> {
  const dir = privateSocketDir(dataDir);
  const names = readdirSync(dir).filter((name) => /^[0-9a-f]{16}\.sock$/.test(name));
  const sockets = await Promise.all(names.map((name) => reach(join(dir, name))));
  for (const socket of sockets) socket?.destroy();
  return sockets.some(Boolean);
}

async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ECONNREFUSED') return undefined;
    throw error;
  }
}

export async function greetRelay(connection: Socket): Promise<Peer> {
  const socket = new WebSocket('ws://operator', {
    createConnection: () => connection,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const deadline = setTimeout(() => socket.terminate(), HANDSHAKE_TIMEOUT_MS);
  try {
    await once(socket, 'open');
    return new Peer(socket);
  } catch (cause) {
    const message = 'The relay on this data folder is not answering. Resume or restart it, and try again.';
    throw new DroverError('RELAY_UNREACHABLE', message, { cause });
  } finally {
    clearTimeout(deadline);
  }
}
