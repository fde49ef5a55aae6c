import { openDatabase, type PrismaClient } from '../../../prisma/src/index';
import { databaseDir } from '../../../relay/src/data-folder';
import { hashToken } from '../../../relay/src/tokens';
import { machineAt, sessionsAt, usageOf } from './population';

/** As one JSON value, which is many times quicker than `createMany`. */
function insert(db: PrismaClient, table: string, rows: object[]) {
  const columns = Object.keys(rows[0]).map((name) => `"${name}"`);
  return db.$executeRawUnsafe(
    `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(NULL::${table}, $1::text::jsonb)`,
    JSON.stringify(rows),
  );
}

function usageRows(index: number, startedAt: number) {
  const machineId = machineAt(index).id;
  return sessionsAt(index, startedAt).map((session) => {
    const { provider, owner, slices, ...usage } = usageOf(session);
    // Far above the keys that the relay gives out.
    const key = session.pid + 1e9;
    return {
      slice: { ...slices[0], sessionKey: key, position: 0 },
      session: {
        ...usage,
        ...{ key, machineId, format: 1, mark: {}, sliceCount: 1, person: 'local' },
        ...{ providerType: provider.type, providerName: provider.name, activeAt: usage.createdAt },
      },
    };
  });
}

/** Enrols machines in a stopped relay's database, with their past usage. The rest comes over their links. */
export async function seedFleet(dataDir: string, count: number, startedAt: number): Promise<void> {
  const { client, close } = await openDatabase(databaseDir(dataDir));
  try {
    const { id: teamId } = await client.organization.findFirstOrThrow();
    const indexes = Array.from({ length: count }, (_, index) => index);
    const machines = indexes.map(machineAt).map(({ credential, ...machine }) => ({
      ...{ ...machine, teamId, visibility: 'shared', nameKey: machine.name },
      credentialHash: hashToken(credential),
    }));
    const usage = indexes.flatMap((index) => usageRows(index, startedAt));
    await insert(client, 'machine', machines);
    await insert(
      client,
      'usage_session',
      usage.map(({ session }) => session),
    );
    await insert(
      client,
      'usage_slice',
      usage.map(({ slice }) => slice),
    );
    await client.$executeRaw`ANALYZE`;
  } finally {
    await close();
  }
}
