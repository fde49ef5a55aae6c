import { existsSync } from 'node:fs';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { BackupError, type Summary, transactOn } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Config } from '../config';
import { databaseDir } from '../data-folder';
import { operate } from '../operator/operate';
import { writeBackup } from './file';

/** Opening the embedded database would make one, and a mistyped folder would give a backup of nothing. */
export function requireEmbedded({ dataDir }: Config): void {
  if (!existsSync(databaseDir(dataDir))) throw new BackupError('empty');
}

async function syncFolder(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

const backUpEmbedded = (config: Config, file: string) =>
  operate<Summary>(
    config,
    (relay) => new Promise((onData, onError) => relay.backUp.subscribe({ file }, { onData, onError })),
  );

/** The file appears whole or not at all, and an earlier one of that name lasts until then. */
export async function backUp(config: Config, file: string): Promise<Summary & { bytes: number }> {
  const { databaseUrl } = config;
  if (!databaseUrl) requireEmbedded(config);
  if (existsSync(file) && !(await stat(file)).isFile()) {
    throw new DroverError('BACKUP_FAILED', `${file} is not a file. Name the file to write.`);
  }
  const partial = `${file}.${newId()}.partial`;
  await writeFile(partial, '', { flag: 'wx', mode: 0o600 }).catch((cause) => {
    const message = `Cannot write in ${dirname(file)} (${cause.code}). Name a file in a folder that you can write in.`;
    throw new DroverError('BACKUP_FAILED', message, { cause });
  });
  try {
    const summary = databaseUrl
      ? await writeBackup(transactOn(databaseUrl), partial)
      : await backUpEmbedded(config, partial);
    await rename(partial, file);
    await syncFolder(dirname(file));
    return { ...summary, bytes: (await stat(file)).size };
  } finally {
    await rm(partial, { force: true });
  }
}
