import { BackupError } from '@drover/prisma';
import { DroverError, isDiskFull, knownReason, type Reason } from '@drover/schemas/errors';

const REFUSALS: Record<BackupError['problem'], Reason> = {
  empty: {
    code: 'BACKUP_FAILED',
    message: 'There is no Drover database here. Check --data, and whether DATABASE_URL should be set.',
  },
  foreign: {
    code: 'BACKUP_INVALID',
    message: 'That is not a Drover backup. Give the file just as "drover-relay backup" wrote it.',
  },
  damaged: { code: 'BACKUP_INVALID', message: 'The backup is cut short or damaged. Use another copy.' },
  newer: {
    code: 'BACKUP_INVALID',
    message: 'A newer version of Drover made the backup. Upgrade Drover first.',
  },
  unknownDatabase: {
    code: 'DATABASE_UNAVAILABLE',
    message: 'A newer version of Drover, or another program, has migrated the database. Use that version.',
  },
  occupied: {
    code: 'DATABASE_NOT_EMPTY',
    message: 'The database already has accounts, machines or audit events. --replace erases them.',
  },
};

/** For `catch`. Each of these commands does all of its work or none. */
export function refuse(cause: unknown): never {
  // With its cause, this would be reported as a machine's disk.
  if (isDiskFull(cause))
    throw new DroverError(
      'DISK_FULL',
      'The disk is full. Free some space, or use another. Nothing was changed.',
    );
  if (cause instanceof DroverError || (cause as Error).name === 'TRPCClientError') throw cause;
  const { message, code: errno } = cause as NodeJS.ErrnoException;
  const reason: Reason =
    cause instanceof BackupError
      ? REFUSALS[cause.problem]
      : {
          code: knownReason(cause)?.code ?? 'BACKUP_FAILED',
          message: `${(message || errno)?.replace(/\.$/, '')}.`,
        };
  throw new DroverError(reason.code, `${reason.message} Nothing was changed.`, { cause });
}
