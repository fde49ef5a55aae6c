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
