import type { MachineRow, PrismaClient } from '@drover/prisma';
import { inBatches } from '../in-batches';

const HASHES_PER_QUERY = 200;

type Enrolled = Pick<
  MachineRow,
  'id' | 'credentialHash' | 'installationId' | 'revokedAt' | 'eventEpoch' | 'eventSeq' | 'linkNumber'
>;

export type FindCredential = (hash: string) => Promise<Enrolled | undefined>;

/** Finds a machine by its credential's hash. Each answer is read after it was asked for, so a revocation counts at once. */
export const credentialFinder = (db: PrismaClient): FindCredential =>
  inBatches(HASHES_PER_QUERY, async (hashes: string[]) => {
    const rows = await db.$queryRaw<Enrolled[]>`
      SELECT id, "credentialHash", "installationId", "revokedAt", "eventEpoch", "eventSeq", "linkNumber" FROM machine
      WHERE "credentialHash" = ANY(${hashes}::text[])`;
    const found = new Map(rows.map((row) => [row.credentialHash, row]));
    return hashes.map((hash) => found.get(hash));
  });
