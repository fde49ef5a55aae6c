import type { PrismaClient } from '@drover/prisma';
import { TOKEN_METRICS, type TokenMetric } from '@drover/schemas/usage';
import {
  type Covered,
  USAGE_LIMITS,
  type UsageChoice,
  type UsageGrouping,
  type UsagePoint,
  type UsageQuery,
  type UsageReport,
  type UsageTotals,
} from '@drover/schemas/usage-report';
import { type Aggregates, aggregate, type Level } from './aggregate';
import { namePeople } from './people';
import { money, type Scope } from './sql';
import { usedSessions } from './used-sessions';

const NO_MODEL: UsageChoice = { id: null, name: 'Not reported' };

function totalsOf<Id>({ sums, costs }: Level<Id>, id: Id): UsageTotals {
  const row = sums.find((each) => each.id === id);
  const tokens = TOKEN_METRICS.map((metric) => [
    metric,
    { value: row?.[metric] ?? null, sessions: row?.[`${metric}Sessions`] ?? 0 },
  ]);
  return {
    sessions: row?.sessions ?? 0,
    ...(Object.fromEntries(tokens) as Record<TokenMetric, Covered>),
    cost: {
      sessions: row?.costSessions ?? 0,
      amounts: costs
        .filter((each) => each.id === id)
        .map(({ currency, amount, sessions }) => ({ currency, amount: money(amount), sessions })),
    },
  };
}

function pointsOf(found: Aggregates, starts: number[], isCost: boolean): UsagePoint[] {
  const series = found.groups.sums.slice(0, USAGE_LIMITS.series);
  return starts.map((at, period) => {
    const totals = totalsOf(found.periods, period);
    for (const { first, last, sessions } of found.silent)
      if (first <= period && period <= last) totals.sessions += sessions;
    const parts = found.parts.filter((part) => part.period === period);
    const partOf = (id: string | null) => {
      const value = parts.find(({ group }) => group === id)?.value ?? null;
      return isCost && value !== null ? money(value) : value;
    };
    return { at, totals, parts: series.map(({ id }) => partOf(id)), rest: partOf(null) };
  });
}

export async function reportUsage(
  db: PrismaClient,
  scope: Scope,
  query: UsageQuery,
): Promise<Omit<UsageReport, 'uncounted'>> {
  const { range, machines } = scope;
  const { timeZone, groupBy, metric } = query;
  const found = await aggregate(db, scope, query);
  const idsOf = <Id>(rows: { id: Id }[]) => rows.map(({ id }) => id);
  const groupIds = idsOf(found.groups.sums);
  const personOf = await namePeople(db, [...idsOf(found.people), ...(groupBy === 'person' ? groupIds : [])]);
  const sessions = await usedSessions(db, machines, idsOf(found.sessions.sums));
  const choiceOf: Record<UsageGrouping, (id: string) => UsageChoice> = {
    person: (id) => ({ id, name: personOf(id).name }),
    machine: (id) => ({ id, name: machines.find((each) => each.id === id)?.settings.name ?? id }),
    provider: (id) => found.providers.find((each) => each.id === id) ?? { id, name: id },
    model: (id) => (id ? { id, name: id } : NO_MODEL),
  };
  const byName = (choices: UsageChoice[]) => choices.sort((a, b) => a.name.localeCompare(b.name));
  return {
    from: range.from,
    to: range.to,
    interval: range.interval,
    timeZone,
    groupBy,
    metric,
    currency: found.currency,
    totals: totalsOf(found.all, 0),
    points: pointsOf(found, range.starts(), metric === 'cost'),
    groups: groupIds.map((id) => ({ ...choiceOf[groupBy](id), totals: totalsOf(found.groups, id) })),
    groupCount: found.groupCount,
    sessions: idsOf(found.sessions.sums).flatMap((key) => {
      const session = sessions.get(key);
      return session ? { ...session, totals: totalsOf(found.sessions, key) } : [];
    }),
    choices: {
      person: byName(idsOf(found.people).map(choiceOf.person)),
      provider: byName(found.providers),
      model: byName(idsOf(found.models).map(choiceOf.model)),
    },
  };
}
