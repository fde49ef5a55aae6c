import {
  USAGE_GROUPINGS,
  USAGE_LIMITS,
  USAGE_METRICS,
  type UsageGrouping,
  UsageQuery,
} from '@drover/schemas/usage-report';

/** Stands in the address for usage that names no model. */
export const NO_MODEL = '(none)';
export const NO_FILTERS = { person: '', machine: '', provider: '', model: '' } satisfies Record<
  UsageGrouping,
  string
>;

const DEFAULTS = UsageQuery.parse({});

function localTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return UsageQuery.shape.timeZone.safeParse(timeZone).data ?? DEFAULTS.timeZone;
}

/** What the address asks for. A view that this version does not know is the default; a bad date is the relay's to explain. */
export function queryOf(search: string): UsageQuery {
  const params = new URLSearchParams(search);
  const text = (name: string) => params.get(name)?.trim() || undefined;
  const oneOf = <T extends string>(name: string, values: readonly T[]) =>
    values.find((value) => value.toLowerCase() === text(name)?.toLowerCase());
  const days = Number(text('days'));
  const model = params.get('model') || undefined;
  return {
    ...DEFAULTS,
    from: text('from'),
    to: text('to'),
    days: Number.isInteger(days) && days > 0 ? Math.min(days, USAGE_LIMITS.days) : DEFAULTS.days,
    timeZone: localTimeZone(),
    person: text('person'),
    machineId: text('machine'),
    provider: text('provider'),
    model: model === NO_MODEL ? null : model,
    groupBy: oneOf('by', USAGE_GROUPINGS) ?? DEFAULTS.groupBy,
    metric: oneOf('metric', USAGE_METRICS) ?? DEFAULTS.metric,
    currency: text('currency'),
  };
}

export const isFiltered = ({ person, machineId, provider, model }: UsageQuery): boolean =>
  [person, machineId, provider, model].some((value) => value !== undefined);
