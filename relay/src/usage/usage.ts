import type { PrismaClient } from '@drover/prisma';
import type { Fleet } from '../fleet/fleet';
import type { Log } from '../log';

export type Usage = Awaited<ReturnType<typeof openUsage>>;

export async function openUsage(_options: { db: PrismaClient; fleet: Fleet; log: Log }) {
  return { async close(): Promise<void> {} };
}
