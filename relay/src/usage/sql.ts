/** The parts that the report's and the export's queries share. Only constants are ever written into their text. */
import { Prisma } from '@drover/prisma';
import { USAGE_METRICS, type UsageFilter } from '@drover/schemas/usage-report';
import type { Machine } from '../fleet/machine';
import { storable } from '../storable';
import type { Range } from './range';

const { sql, raw, join } = Prisma;
export type Sql = Prisma.Sql;

/** What a query may count. */
export interface Scope {
  machines: Machine[];
  range: Range;
  now: number;
}

export const eachMetric = (write: (column: string, metric: string) => string): Sql =>
  raw(USAGE_METRICS.map((metric) => write(`"${metric}"`, metric)).join(', '));

/** SQL's sum skips nulls, and is null if all are: just what an unreported metric needs. */
export const SUMS = eachMetric((column) => `sum(${column}) AS ${column}`);

/** The number, from 0, of the period that a time falls in. An earlier time is in the first. */
export const periodOf = (time: Sql, starts: number[]): Sql =>
  sql`width_bucket(${time}, ${`{${starts.slice(1).join(',')}}`}::bigint[])`;

/** Sessions on the machines. One that has not ended is known to have run only `until` its machine was last seen. */
export function sessionsIn({ machines, range, now }: Scope): Sql {
  const seen = machines.map(({ id, online, lastSeenAt }) => ({ id, seen: online ? now : (lastSeenAt ?? 0) }));
  return sql`
    SELECT * FROM (
      SELECT s.key, "machineId", person, "providerType", "providerName", "createdAt", "activeAt", "sliceCount",
        coalesce("endedAt", greatest(m.seen, "createdAt")) AS until
      FROM usage_session s JOIN jsonb_to_recordset(${JSON.stringify(seen)}::text::jsonb) AS m(id text, seen bigint)
        ON m.id = s."machineId"
    ) s WHERE greatest(until, "activeAt") >= ${range.startMs}::bigint`;
}

/**
 * Each of `sessions`, with what it used in the range, by model, period and currency.
 * One that ran then and has never reported anything gets nulls, so that totals can say what they miss.
 *
 * The join is lateral, and later steps join nothing, because the database's statistics lag behind a large
 * arrival. Left to choose then, it takes seconds.
 */
export function cellsOf({ range }: Scope, starts: number[]): Sql {
  return sql`
    SELECT * FROM sessions LEFT JOIN LATERAL (
      SELECT model, ${periodOf(raw('at'), starts)} AS period, currency, ${SUMS} FROM usage_slice
      WHERE "sessionKey" = sessions.key AND at >= ${range.startMs}::bigint AND at < ${range.endMs}::bigint
      GROUP BY 1, 2, 3
    ) used ON TRUE
    WHERE period IS NOT NULL OR ("sliceCount" = 0 AND "createdAt" < ${range.endMs}::bigint)`;
}

/** A condition on cells or, without a model, on sessions. */
export function matching(filter: Pick<UsageFilter, 'person' | 'provider' | 'model'>): Sql {
  const { person, provider, model } = storable(filter);
  const conditions = [sql`TRUE`];
  if (person !== undefined) conditions.push(sql`person = ${person}`);
  if (provider !== undefined) conditions.push(sql`"providerType" = ${provider}`);
  if (model !== undefined) conditions.push(sql`coalesce(model, '') = ${model ?? ''}`);
  return join(conditions, ' AND ');
}

/** Sheds the noise of adding binary fractions, as in 0.1 + 0.2. */
export const money = (amount: number): number => Number(amount.toPrecision(12));
