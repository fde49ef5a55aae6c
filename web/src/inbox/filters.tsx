import type { ANSWERERS } from '@drover/schemas/inbox';
import { DIALOG_KINDS } from '@drover/schemas/status';
import { Search } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { setUrlParams } from '../browser/url';
import { useMachines } from '../fleet/store';
import { Toolbar } from '../shell/page';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { SearchField } from '../ui/search-field';
import { UrlFilter } from '../ui/url-filter';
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

export function Filters({ answered, className }: { answered: boolean; className?: string }) {
  const { machineId, kind, answerer } = useFilters();
  const machines = useMachines();
  return (
    <div className={className}>
      <Toolbar>
        <SearchField label="Filter dialogs" />
        <div className="grid gap-2 max-md:w-full max-md:grid-cols-2 md:flex">
          <UrlFilter
            param="kind"
            what="kind"
            value={kind}
            choices={DIALOG_KINDS.map((each) => [each, KINDS[each].word])}
          />
          {(machines.length > 1 || machineId) && (
            <UrlFilter
              param="machine"
              what="machine"
              value={machineId}
              choices={machines.map(({ id, name }) => [id, name])}
            />
          )}
          {answered && (
            <UrlFilter param="by" what="outcome" value={answerer} choices={Object.entries(ANSWERER_NAMES)} />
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
