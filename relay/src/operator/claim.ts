import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import type { Config } from '../config';
import { prepareDataFolder } from '../data-folder';
import type { Log } from '../log';
import type { OpenServices } from '../services';
import { reachRelay } from './socket';

const LOCK_WAIT = { pollMs: 100, maxMs: 60_000 };

export type Claim = { opened: OpenServices } | { runningRelay: Socket };

/**
 * Opens the data folder, or reaches the relay that has it open. A process that holds the lock but has
 * no socket is a command, or a relay that is starting or stopping, so it is waited for.
 */
export async function claimDataFolder(config: Config, log: Log): Promise<Claim> {
  prepareDataFolder(config.dataDir);
  const deadline = Date.now() + LOCK_WAIT.maxMs;
  while (Date.now() < deadline) {
    const runningRelay = await reachRelay(config);
    if (runningRelay) return { runningRelay };
    // Loaded late, since a command that finds a running relay needs none of it.
    const { openServices } = await import('../services');
    try {
      return { opened: await openServices(config, log) };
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
export async function openForServing(config: Config, log: Log): Promise<OpenServices> {
  const claim = await claimDataFolder(config, log);
  if ('opened' in claim) return claim.opened;
  claim.runningRelay.destroy();
  if (config.databaseUrl) return (await import('../services')).openServices(config, log);
  throw new DroverError(
    'DATA_LOCKED',
    `The data folder ${config.dataDir} is locked by a relay that is already running. Stop it, or choose another with --data.`,
  );
}
