import type { ANSWERERS } from '@drover/schemas/inbox';
import { DIALOG_KINDS } from '@drover/schemas/status';
import { Search } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { setUrlParams } from '../browser/url';
import { useMachines } from '../fleet/store';
import { Toolbar } from '../shell/page';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Select } from '../ui/field';
import { SearchField } from '../ui/search-field';
import { KINDS } from './kinds';

type Answerer = (typeof ANSWERERS)[number];

const ANSWERER_NAMES: Record<Answerer, string> = {
  person: 'By a person',
  auto: 'Auto-approved',
  unanswered: 'Not answered',
};

/** The address's filters. A value that this version does not know filters nothing. */
export function useFilters() {
  const params = useSearchParams();
  return {
    search: params.get('q')?.trim() || undefined,
    machineId: params.get('machine') || undefined,
    kind: DIALOG_KINDS.find((kind) => kind === params.get('kind')),
    answerer: Object.keys(ANSWERER_NAMES).find((name) => name === params.get('by')) as Answerer | undefined,
  };
}

function Filter(props: { param: string; what: string; value?: string; choices: [string, string][] }) {
  const { param, what, value = '', choices } = props;
  return (
    <Select
      aria-label={`Filter by ${what}`}
      className="min-w-0 md:max-w-48"
      value={value}
      onChange={(event) => setUrlParams({ [param]: event.target.value })}
    >
      <option value="">Any {what}</option>
      {choices.map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
    </Select>
  );
}

export function Filters({ answered, className }: { answered: boolean; className?: string }) {
  const { machineId, kind, answerer } = useFilters();
  const machines = useMachines();
  return (
    <div className={className}>
      <Toolbar>
        <SearchField label="Filter dialogs" />
        <div className="grid gap-2 max-md:w-full max-md:grid-cols-2 md:flex">
          <Filter
            param="kind"
            what="kind"
            value={kind}
            choices={DIALOG_KINDS.map((each) => [each, KINDS[each].word])}
          />
          {(machines.length > 1 || machineId) && (
            <Filter
              param="machine"
              what="machine"
              value={machineId}
              choices={machines.map(({ id, name }) => [id, name])}
            />
          )}
          {answered && (
            <Filter param="by" what="outcome" value={answerer} choices={Object.entries(ANSWERER_NAMES)} />
          )}
        </div>
      </Toolbar>
    </div>
  );
}

export function ClearFilters() {
  return (
    <Button onClick={() => setUrlParams({ q: '', machine: '', kind: '', by: '' })}>Clear filters</Button>
  );
}

export function NoMatch({ children }: { children: string }) {
  return (
    <EmptyState icon={Search} title="No dialogs match" action={<ClearFilters />}>
      {children}
    </EmptyState>
  );
}
