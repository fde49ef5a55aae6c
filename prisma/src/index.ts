export { DatabaseLockedError } from './embedded/lock';
export type {
  ClosedDialog as ClosedDialogRow,
  Machine as MachineRow,
  PrismaClient,
} from './generated/client';
export { Prisma } from './generated/client';
export { type Database, openDatabase } from './open';
