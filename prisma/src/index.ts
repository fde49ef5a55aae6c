export { dump } from './backup/dump';
export { BackupError, readHeader, type Summary } from './backup/format';
export { load } from './backup/load';
export type { Transact } from './backup/session';
export { DatabaseLockedError } from './embedded/lock';
export type {
  AuditEvent as AuditEventRow,
  ClosedDialog as ClosedDialogRow,
  Machine as MachineRow,
  NotificationTarget as NotificationTargetRow,
  PrismaClient,
} from './generated/client';
export { Prisma } from './generated/client';
export { type Database, openDatabase } from './open';
export { openPostgres } from './postgres/open';
export { hasRelays, transactOn } from './postgres/session';
