import { mkdirSync } from 'node:fs';
import type { Transact } from './backup/session';
import { threadAdapter } from './embedded/adapter';
import { lockFolder } from './embedded/lock';
import type { NoRoom } from './embedded/room';
import { transactOnThread } from './embedded/session';
import { DatabaseThread } from './embedded/thread';
import { PrismaClient } from './generated/client';

/** A transaction waits for those ahead of it. */
export const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 };

export interface Database {
  /** Inside `$transaction`, use only the transaction's client: this one would wait for it to end. */
  client: PrismaClient;
  /** For a backup or a restore. */
  transact: Transact;
  /** Resolves if the database stops by itself. Every query fails from then on. */
  failed: Promise<Error>;
  close(): Promise<void>;
}

/** Opens, and if need be creates and migrates, the embedded database. Throws `DatabaseLockedError` if in use. */
export async function openDatabase(dir: string, noRoom: NoRoom = (cause) => cause): Promise<Database> {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dir);
  const thread = new DatabaseThread(noRoom);
  const stop = async () => {
    await thread.terminate();
    unlock();
  };
  try {
    await thread.call('open', dir);
  } catch (error) {
    await stop();
    throw error;
  }

  const client = new PrismaClient({
    adapter: threadAdapter(thread),
    transactionOptions: TRANSACTION_OPTIONS,
  });
  let closing: Promise<void> | undefined;
  return {
    client,
    transact: transactOnThread(thread),
    failed: thread.failed,
    close: () => {
      closing ??= client
        .$disconnect()
        .then(() => thread.call('close'))
        .finally(stop);
      return closing;
    },
  };
}
