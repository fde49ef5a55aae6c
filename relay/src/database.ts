import { type Database, openDatabase, openPostgres } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Config } from './config';
import { databaseDir, loadSecret, newSecret } from './data-folder';
import { noRoom } from './disk-full';

const unavailable = (cause: Error) =>
  new DroverError('DATABASE_UNAVAILABLE', "The relay's database is unavailable. Try again in a moment.", {
    cause,
  });

/** PostgreSQL if `DATABASE_URL` is set, or else the embedded database. */
export async function openConfiguredDatabase(config: Config): Promise<Database> {
  if (!config.databaseUrl) return openDatabase(databaseDir(config.dataDir), noRoom);
  try {
    return await openPostgres(config.databaseUrl, { connections: config.databaseConnections, unavailable });
  } catch (cause) {
    // A name with several addresses fails with a code and no message.
    const { message, code } = cause as NodeJS.ErrnoException;
    const problem = `Cannot open the database that DATABASE_URL names: ${message || code}`;
    throw new DroverError('DATABASE_UNAVAILABLE', problem, { cause });
  }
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
