import { openDatabase } from '../../../prisma/src/index';
import { databaseDir } from '../../../relay/src/data-folder';
import { storeUsage } from '../../../relay/src/usage/store';
import { DAY_MS } from '../../../schemas/src/duration';
import { SLICE_MS } from '../../../schemas/src/usage';

export const HISTORY = { machines: 10, sessionsPerMachine: 400, slicesPerSession: 25, days: 28 };

const PROVIDERS = 6;
const MODELS_PER_PROVIDER = 3;

/** Sessions are spread evenly over the days. Each uses two models, and one in three reports its cost. */
function sessionOf(index: number, now: number) {
  const age = DAY_MS + ((HISTORY.days - 1) * DAY_MS * index) / HISTORY.sessionsPerMachine;
  const createdAt = Math.floor((now - age) / SLICE_MS) * SLICE_MS;
  const type = `provider-${index % PROVIDERS}`;
  const slices = Array.from({ length: HISTORY.slicesPerSession }, (_, position) => ({
    at: createdAt + position * SLICE_MS,
    model: `${type}-model-${(Math.floor(index / PROVIDERS) + (position % 2)) % MODELS_PER_PROVIDER}`,
    inputTokens: 1000 + index,
    outputTokens: 1,
    cachedInputTokens: 20_000 + position,
    ...(index % 3 === 0 && { cost: { amount: 0.03, currency: 'USD' } }),
  }));
  return {
    sessionId: `session-${index}`,
    revision: 1,
    title: `Session ${index}`,
    provider: { type, name: type },
    owner: { kind: 'local', id: 'local', name: 'local' },
    createdAt,
    endedAt: createdAt + slices.length * SLICE_MS,
    totals: {},
    slices,
  };
}

/** Gives every machine of a stopped relay the same history. Each slice has one output token, so a sum counts them. */
export async function storeHistory(dataDir: string): Promise<void> {
  const { client, close } = await openDatabase(databaseDir(dataDir));
  try {
    const now = Date.now();
    const updates = Array.from({ length: HISTORY.sessionsPerMachine }, (_, index) => ({
      usage: sessionOf(index, now),
      kept: 0,
      mark: { count: 0, digest: '' },
    }));
    for (const machine of await client.machine.findMany())
      await storeUsage(client, machine, { updates, held: new Map() });
  } finally {
    await close();
  }
}
