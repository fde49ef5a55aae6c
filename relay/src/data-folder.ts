import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';

const SecretFile = z.object({ version: z.literal(1), secret: z.string().min(32) });

export const databaseDir = (dataDir: string) => join(dataDir, 'database');

/** A folder that already holds files keeps its mode. What the relay puts in it is private either way. */
export function prepareDataFolder(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (readdirSync(dataDir).length === 0) chmodSync(dataDir, 0o700);
  } catch (cause) {
    const problem = (cause as NodeJS.ErrnoException).code;
    const message = `Cannot use ${dataDir} as the data folder (${problem}). Choose another with --data.`;
    throw new DroverError('CONFIG_INVALID', message, { cause });
  }
}

export const newSecret = () => randomBytes(32).toString('hex');

const secretFile = (dataDir: string) => join(dataDir, 'secret.json');

export function saveSecret(dataDir: string, secret: string): void {
  const file = secretFile(dataDir);
  writeFileSync(`${file}.new`, JSON.stringify({ version: 1, secret }), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

/** The key that signs cookies, made on first use. The caller holds the database's lock. */
export function loadSecret(dataDir: string): string {
  const file = secretFile(dataDir);
  if (!existsSync(file)) saveSecret(dataDir, newSecret());
  try {
    return SecretFile.parse(JSON.parse(new TextDecoder().decode(readFileSync(file)))).secret;
  } catch (cause) {
    const message = `Cannot read ${file}. Restore it, or delete it, which signs everyone out.`;
    throw new DroverError('CONFIG_INVALID', message, { cause });
  }
}
