import { Prisma, type PrismaClient } from '@drover/prisma';
import type { TokenMetric } from '@drover/schemas/usage';
import {
  USAGE_LIMITS,
  type UsageGrouping,
  type UsageMetric,
  type UsageQuery,
} from '@drover/schemas/usage-report';
import { cellsOf, eachMetric, matching, periodOf, type Scope, type Sql, SUMS, sessionsIn } from './sql';

const { sql, raw } = Prisma;

const GROUP_IDS: Record<UsageGrouping, string> = {
  person: 'person',
  machine: '"machineId"',
  provider: '"providerType"',
  model: `coalesce(model, '')`,
};

export type SumRow<Id> = { id: Id; sessions: number } & Record<TokenMetric, number | null> &
  Record<`${UsageMetric}Sessions`, number>;

export interface Level<Id> {
  sums: SumRow<Id>[];
  costs: { id: Id; currency: string; amount: number; sessions: number }[];
}

export interface Aggregates {
  all: Level<0>;
  periods: Level<number>;
  groups: Level<string>;
  sessions: Level<number>;
  currency: string | null;
  groupCount: number;
  /** A null `group` is the rest. */
  parts: { period: number; group: string | null; value: number }[];
  /** How many sessions without figures ran from one period to another. */
  silent: { first: number; last: number; sessions: number }[];
  people: { id: string }[];
  providers: { id: string; name: string }[];
  models: { id: string }[];
}

const list = (rows: Sql): Sql => sql`(SELECT coalesce(json_agg(r), '[]') FROM (${rows}) r)`;

/** Adds up each session first, so that counting those that cover a metric needs no DISTINCT. */
function level(id: Sql, condition: Sql = sql`TRUE`): Sql {
  const counts = eachMetric((column, metric) => `count(${column}) AS "${metric}Sessions"`);
  const sums = sql`
    SELECT id, count(*) AS sessions, ${SUMS}, ${counts}
    FROM (SELECT ${id} AS id, key, ${SUMS}, sum(measure) AS measure FROM chosen WHERE ${condition} GROUP BY 1, 2) s
    GROUP BY id ORDER BY sum(measure) DESC NULLS LAST, id`;
  const costs = sql`
    SELECT id, currency, sum(cost) AS amount, count(*) AS sessions
    FROM (
      SELECT ${id} AS id, currency, key, sum(cost) AS cost FROM chosen
      WHERE ${condition} AND currency = ANY(ARRAY(SELECT currency FROM currencies)) GROUP BY 1, 2, 3
    ) s GROUP BY 1, 2 ORDER BY 4 DESC, 2`;
  return sql`json_build_object('sums', ${list(sums)}, 'costs', ${list(costs)})`;
}

/** One statement, so that every figure is of the same moment, and the slices are read once. */
export async function aggregate(db: PrismaClient, scope: Scope, query: UsageQuery): Promise<Aggregates> {
  const starts = scope.range.starts();
  const currency = sql`coalesce(${query.currency ?? null}::text,
    (SELECT currency FROM currencies ORDER BY sessions DESC, currency LIMIT 1))`;
  const measure =
    query.metric === 'cost' ? sql`CASE WHEN currency = ${currency} THEN cost END` : raw(`"${query.metric}"`);
  const choices = (columns: string) =>
    list(
      sql`SELECT ${raw(columns)} FROM cells GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${USAGE_LIMITS.choices}::int`,
    );
  const amongFirst = (column: Sql, count: number) => sql`${column} = ANY(ARRAY(
    SELECT ${column} FROM chosen GROUP BY 1 ORDER BY sum(measure) DESC NULLS LAST, 1 LIMIT ${count}::int))`;
  const [group, key] = [raw('"group"'), raw('key')];

  const [{ result }] = await db.$queryRaw<[{ result: string }]>`
    WITH sessions AS MATERIALIZED (${sessionsIn(scope)}),
    cells AS MATERIALIZED (${cellsOf(scope, starts)}),
    filtered AS NOT MATERIALIZED (
      SELECT *, ${raw(GROUP_IDS[query.groupBy])} AS "group" FROM cells WHERE ${matching(query)}),
    currencies AS MATERIALIZED (
      SELECT currency, count(DISTINCT key) AS sessions FROM filtered WHERE currency IS NOT NULL
      GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${USAGE_LIMITS.currencies}::int),
    chosen AS NOT MATERIALIZED (SELECT *, ${measure} AS measure FROM filtered)
    SELECT json_build_object(
      'all', ${level(sql`0`)},
      'periods', ${level(sql`period`, sql`period IS NOT NULL`)},
      'groups', ${level(group, amongFirst(group, USAGE_LIMITS.groups))},
      'sessions', ${level(key, amongFirst(key, query.sessionLimit))},
      'currency', ${currency},
      'groupCount', (SELECT count(DISTINCT "group") FROM chosen),
      'parts', ${list(sql`
        SELECT period, CASE WHEN ${amongFirst(group, USAGE_LIMITS.series)} THEN "group" END AS "group",
          sum(measure) AS value
        FROM chosen WHERE measure IS NOT NULL GROUP BY 1, 2`)},
      'silent', ${list(sql`
        SELECT ${periodOf(raw('"createdAt"'), starts)} AS first, ${periodOf(raw('until'), starts)} AS last,
          count(*) AS sessions
        FROM chosen WHERE period IS NULL GROUP BY 1, 2`)},
      'people', ${choices('person AS id')},
      'providers', ${choices('"providerType" AS id, min("providerName") AS name')},
      'models', ${choices(`${GROUP_IDS.model} AS id`)}
    )::text AS result`;
  return JSON.parse(result);
}
