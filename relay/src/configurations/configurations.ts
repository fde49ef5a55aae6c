import type { PrismaClient } from '@drover/prisma';
import type { Fleet } from '../fleet/fleet';
import type { Log } from '../log';

export type Configurations = Awaited<ReturnType<typeof openConfigurations>>;

export async function openConfigurations(_options: { db: PrismaClient; fleet: Fleet; log: Log }) {
  return { async close(): Promise<void> {} };
}
