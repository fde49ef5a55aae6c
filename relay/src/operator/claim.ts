import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import type { Config } from '../config';
import { prepareDataFolder } from '../data-folder';
import { hasPostgresRelay, reachRelay } from './socket';

const LOCK_WAIT = { pollMs: 100, maxMs: 60_000 };

export type Claim<T> = { opened: T } | { runningRelay: Socket };

/**
 * Opens the data folder, or reaches the relay that has it open. A process that holds the lock but has
 * no socket is a command, or a relay that is starting or stopping, so it is waited for.
 */
export async function claimDataFolder<T>(config: Config, open: () => Promise<T>): Promise<Claim<T>> {
  prepareDataFolder(config.dataDir);
  const deadline = Date.now() + LOCK_WAIT.maxMs;
  while (Date.now() < deadline) {
    const runningRelay = await reachRelay(config);
    if (runningRelay) return { runningRelay };
    if (!config.databaseUrl && (await hasPostgresRelay(config.dataDir))) {
      const message = `The relay that runs on ${config.dataDir} uses PostgreSQL. Set DATABASE_URL as it has it.`;
      throw new DroverError('CONFIG_INVALID', message);
    }
    try {
      return { opened: await open() };
    } catch (error) {
      if ((error as Error).name !== 'DatabaseLockedError') throw error;
    }
    await sleep(LOCK_WAIT.pollMs);
  }
  throw new DroverError(
    'DATA_LOCKED',
    `The data folder ${config.dataDir} is locked by another process. Stop it, or choose another with --data.`,
  );
}

/** Relays on PostgreSQL may share a folder. The last to start takes the operator's commands. */
export async function claimForServing<T>(config: Config, open: () => Promise<T>): Promise<T> {
  const claim = await claimDataFolder(config, open);
  if ('opened' in claim) return claim.opened;
  claim.runningRelay.destroy();
  if (config.databaseUrl) return open();
  throw new DroverError(
    'DATA_LOCKED',
    `The data folder ${config.dataDir} is locked by a relay that is already running. Stop it, or choose another with --data.`,
  );
}
