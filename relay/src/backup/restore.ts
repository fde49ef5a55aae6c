import { type Database, dump, hasRelays, load, type Summary, transactOn } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Config } from '../config';
import { saveSecret } from '../data-folder';
import { cannotOpen, cookieSecret, openConfiguredDatabase } from '../database';
import { claimDataFolder } from '../operator/claim';
import { requireEmbedded } from './backup';
import { checkBackup, readBackup } from './file';

interface Options {
  replace: boolean;
}

/** A relay holds much of its database in memory, and would write that back over what was restored. */
const stillRunning = (where: string) =>
  new DroverError(
    'DATA_LOCKED',
    `A relay is running on ${where}. Stop it first. Sessions carry on meanwhile.`,
  );

async function withEmbedded<T>(config: Config, act: (database: Database) => Promise<T>): Promise<T> {
  const claim = await claimDataFolder(config, () => openConfiguredDatabase(config));
  if ('runningRelay' in claim) {
    claim.runningRelay.destroy();
    throw stillRunning(config.dataDir);
  }
  return act(claim.opened).finally(claim.opened.close);
}

async function unusedPostgres(url: string) {
  if (await hasRelays(url).catch(cannotOpen)) throw stillRunning('the database that DATABASE_URL names');
  return transactOn(url);
}

export async function restore(config: Config, file: string, options: Options): Promise<Summary> {
  await checkBackup(file);
  if (config.databaseUrl) return load(await unusedPostgres(config.databaseUrl), readBackup(file), options);
  return withEmbedded(config, async ({ client, transact }) => {
    const summary = await load(transact, readBackup(file), options);
    const key = await client.cookieKey.findFirst();
    if (key) saveSecret(config.dataDir, key.secret);
    return summary;
  });
}

/** The embedded database is only read, so the relay can go back to it. */
export async function moveToPostgres(config: Config, options: Options): Promise<Summary> {
  const { databaseUrl } = config;
  if (!databaseUrl) {
    throw new DroverError('CONFIG_INVALID', 'Set DATABASE_URL to the PostgreSQL database to move to.');
  }
  const embedded = { ...config, databaseUrl: undefined };
  requireEmbedded(embedded);
  const target = await unusedPostgres(databaseUrl);
  return withEmbedded(embedded, async (database) => {
    // A folder that only an earlier version has opened has its key in the file alone.
    await cookieSecret(database, embedded);
    return dump(database.transact, (batches) => load(target, batches, options));
  });
}
