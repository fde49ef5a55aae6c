import type { Prisma, PrismaClient } from '@drover/prisma';
import { SLICE_MS } from '@drover/schemas/usage';
import type { UsageUpdate } from '@drover/schemas/usage-link';
import { whileHolding } from '../fleet/holding';
import type { Machine } from '../fleet/machine';
import { storable } from '../storable';
import type { Held } from './held';
import { vouchFor } from './people';
import { enforceQuota, MACHINE_QUOTA, USAGE_KEPT_MS } from './retention';

const FORMAT = 1;

/** A clock that is ahead would put usage where no range shows it, and keep it for longer. */
function sessionRow({ usage, kept, mark }: UsageUpdate, held: Held | undefined, now: number) {
  const { sessionId, revision, title, provider, totals, note, slices } = usage;
  const createdAt = Math.min(usage.createdAt, now);
  const endedAt = usage.endedAt === undefined ? null : Math.max(createdAt, Math.min(usage.endedAt, now));
  const known = Math.max(endedAt ?? createdAt, kept > 0 ? (held?.activeAt ?? 0) : 0);
  const latest = slices.reduce((time, { at }) => Math.max(time, at), known);
  return {
    sessionId,
    revision,
    title,
    providerType: provider.type,
    providerName: provider.name,
    createdAt,
    endedAt,
    activeAt: Math.min(latest, now),
    totals,
    mark,
    note,
    sliceCount: kept + slices.length,
  };
}

function sliceRows({ usage, kept }: UsageUpdate, now: number) {
  return usage.slices.map(({ at, model, cost, ...tokens }, index) => ({
    ...tokens,
    position: kept + index,
    at: at > now ? now - (now % SLICE_MS) : at,
    model: model || null,
    cost: cost?.amount,
    currency: cost?.currency,
  }));
}

interface Replacement {
  session: ReturnType<typeof sessionRow> & { person: string };
  kept: number;
  slices: ReturnType<typeof sliceRows>;
}

/** Each statement takes its rows as one JSON value, since building thousands of parameters would hold up keystrokes. */
async function replace(tx: Prisma.TransactionClient, machineId: string, all: Replacement[]): Promise<void> {
  const sessions = JSON.stringify(all.map(({ session }) => session));
  const stored = await tx.$queryRaw<{ sessionId: string; key: string }[]>`
    INSERT INTO usage_session ("machineId", format, "sessionId", revision, title, "providerType", "providerName",
      person, "createdAt", "endedAt", "activeAt", totals, mark, note, "sliceCount")
    SELECT ${machineId}, ${FORMAT}::int, r.* FROM jsonb_to_recordset(${sessions}::text::jsonb) AS r("sessionId" text,
      revision bigint, title text, "providerType" text, "providerName" text, person text, "createdAt" bigint,
      "endedAt" bigint, "activeAt" bigint, totals jsonb, mark jsonb, note text, "sliceCount" int)
    ON CONFLICT ("machineId", "sessionId") DO UPDATE SET
      (format, revision, title, "providerType", "providerName", person, "createdAt", "endedAt", "activeAt",
        totals, mark, note, "sliceCount") =
      (excluded.format, excluded.revision, excluded.title, excluded."providerType", excluded."providerName",
        excluded.person, excluded."createdAt", excluded."endedAt", excluded."activeAt", excluded.totals,
        excluded.mark, excluded.note, excluded."sliceCount")
    RETURNING "sessionId", key::text`;
  const keys = new Map(stored.map(({ sessionId, key }) => [sessionId, key]));
  const keyed = all.map(({ session, ...rest }) => ({ key: keys.get(session.sessionId), ...rest }));
  const cuts = JSON.stringify(keyed.map(({ key, kept }) => ({ key, kept })));
  const slices = JSON.stringify(
    keyed.flatMap(({ key, slices }) => slices.map((slice) => ({ key, ...slice }))),
  );
  await tx.$executeRaw`
    DELETE FROM usage_slice USING jsonb_to_recordset(${cuts}::text::jsonb) AS r(key bigint, kept int)
    WHERE "sessionKey" = r.key AND position >= r.kept`;
  await tx.$executeRaw`
    INSERT INTO usage_slice ("sessionKey", position, at, model, "inputTokens", "outputTokens", "cachedInputTokens",
      "cacheWriteTokens", "reasoningTokens", "totalTokens", cost, currency)
    SELECT * FROM jsonb_to_recordset(${slices}::text::jsonb) AS r(key bigint, position int, at bigint, model text,
      "inputTokens" float8, "outputTokens" float8, "cachedInputTokens" float8, "cacheWriteTokens" float8,
      "reasoningTokens" float8, "totalTokens" float8, cost float8, currency text)`;
}

interface Arrival {
  updates: UsageUpdate[];
  /** What was stored when they were asked for. */
  held: Map<string, Held>;
}

/** Replaces each session's usage whole, or does nothing. Resolves to how many the quota dropped. */
export function storeUsage(db: PrismaClient, machine: Machine, arrival: Arrival): Promise<number> {
  const { held } = arrival;
  const now = Date.now();
  const updates = storable(arrival.updates);
  return whileHolding(db, machine, async (tx) => {
    const continued = updates.flatMap(({ usage, kept }) => (kept > 0 ? usage.sessionId : []));
    const where = { machineId: machine.id, sessionId: { in: continued } };
    if ((await tx.usageSession.count({ where })) < continued.length)
      throw new Error('A session expired while its usage was being read.');
    const owners = updates.map(({ usage }) => usage.owner);
    const personOf = await vouchFor(tx, machine.teamId, owners);
    const replacements: Replacement[] = [];
    let grows = false;
    for (const update of updates) {
      const before = held.get(update.usage.sessionId);
      const row = sessionRow(update, before, now);
      if (!before && row.activeAt < now - USAGE_KEPT_MS) continue;
      const session = { ...row, person: personOf(update.usage.owner, before?.person) };
      replacements.push({ session, kept: update.kept, slices: sliceRows(update, now) });
      grows ||= !before || row.sliceCount > before.sliceCount;
    }
    await replace(tx, machine.id, replacements);
    return grows ? enforceQuota(tx, machine.id, MACHINE_QUOTA) : 0;
  });
}
