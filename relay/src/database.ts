import { type Database, openDatabase, openPostgres } from '@drover/prisma';
import { DroverError, type Reason } from '@drover/schemas/errors';
import type { Config } from './config';
import { databaseDir, loadSecret, newSecret } from './data-folder';
import { noRoom } from './disk-full';

export const DATABASE_UNAVAILABLE: Reason = {
  code: 'DATABASE_UNAVAILABLE',
  message: "The relay's database is unavailable. Try again in a moment.",
};

export const unavailable = (cause: Error) =>
  new DroverError(DATABASE_UNAVAILABLE.code, DATABASE_UNAVAILABLE.message, { cause });

/** For `catch`. Only the operator sees this, so it gives the driver's own words. */
export function cannotOpen(cause: NodeJS.ErrnoException): never {
  // A name with several addresses fails with a code and no message.
  const message = `Cannot open the database that DATABASE_URL names: ${cause.message || cause.code}`;
  throw new DroverError('DATABASE_UNAVAILABLE', message, { cause });
}

/** PostgreSQL if `DATABASE_URL` is set, or else the embedded database. */
export function openConfiguredDatabase({
  databaseUrl,
  databaseConnections,
  dataDir,
}: Config): Promise<Database> {
  if (!databaseUrl) return openDatabase(databaseDir(dataDir), noRoom);
  return openPostgres(databaseUrl, { connections: databaseConnections, unavailable }).catch(cannotOpen);
}

/**
 * The key that signs cookies. On PostgreSQL the first relay makes it for all. The embedded database takes
 * it from the data folder, and keeps a copy so that a backup has it.
 */
export async function cookieSecret({ client }: Database, config: Config): Promise<string> {
  const where = { id: 1 };
  if (config.databaseUrl) {
    await client.cookieKey.createMany({ data: { ...where, secret: newSecret() }, skipDuplicates: true });
    return (await client.cookieKey.findUniqueOrThrow({ where })).secret;
  }
  const secret = loadSecret(config.dataDir);
  await client.cookieKey.upsert({ where, create: { ...where, secret }, update: { secret } });
  return secret;
}
