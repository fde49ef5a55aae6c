import type { UsageChoice, UsageQuery, UsageReport } from '@drover/schemas/usage-report';
import { setUrlParams } from '../browser/url';
import { useMachines } from '../fleet/store';
import { Toolbar } from '../shell/page';
import { Button } from '../ui/button';
import { DayField } from '../ui/day-field';
import { Select } from '../ui/field';
import { UrlFilter } from '../ui/url-filter';
import { isFiltered, NO_FILTERS, NO_MODEL } from './query';

const RANGES = [1, 7, 30, 90, 365];
const CUSTOM = 'custom';

interface FiltersProps {
  query: UsageQuery;
  report: UsageReport | undefined;
}

function RangeFields({ query, report }: FiltersProps) {
  const isCustom = Boolean(query.from || query.to);
  const today = new Date().toLocaleDateString('sv');
  const { from = report?.from ?? today, to = report?.to ?? today } = query;
  const choose = (range: string) =>
    setUrlParams(range === CUSTOM ? { days: '', from, to } : { days: range, from: '', to: '' });
  return (
    <>
      <Select
        aria-label="Range"
        className="max-md:col-span-2"
        value={isCustom ? CUSTOM : query.days}
        onChange={(event) => choose(event.target.value)}
      >
        {[...new Set([...RANGES, query.days])].map((days) => (
          <option key={days} value={days}>
            {days === 1 ? 'Today' : `Last ${days} days`}
          </option>
        ))}
        <option value={CUSTOM}>Custom range</option>
      </Select>
      {isCustom && <DayField param="from" label="First day" value={from} />}
      {isCustom && <DayField param="to" label="Last day" value={to} />}
    </>
  );
}

/** What the address names is always among the choices, though the range may have none of it. */
function Choice(props: { what: string; value: string | null | undefined; choices?: UsageChoice[] }) {
  const value = props.value === null ? NO_MODEL : props.value;
  const choices = new Map(props.choices?.map(({ id, name }) => [id ?? NO_MODEL, name]));
  if (value && !choices.has(value)) choices.set(value, value);
  return <UrlFilter param={props.what} what={props.what} value={value} choices={[...choices]} />;
}

export function Filters({ query, report }: FiltersProps) {
  const machines = useMachines();
  return (
    <Toolbar>
      <div className="grid w-full grid-cols-2 gap-2 md:flex md:flex-wrap">
        <RangeFields query={query} report={report} />
        <Choice what="person" value={query.person} choices={report?.choices.person} />
        <Choice what="machine" value={query.machineId} choices={machines} />
        <Choice what="provider" value={query.provider} choices={report?.choices.provider} />
        <Choice what="model" value={query.model} choices={report?.choices.model} />
        {isFiltered(query) && (
          <Button variant="ghost" className="max-md:col-span-2" onClick={() => setUrlParams(NO_FILTERS)}>
            Clear filters
          </Button>
        )}
      </div>
    </Toolbar>
  );
}
