import type { AuditKind, AuditOutcome } from '@drover/schemas/audit-kinds';
import type { AuditChoices, AuditFilter } from '@drover/schemas/audit-log';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useSearchParams } from 'next/navigation';
import { setUrlParams } from '../browser/url';
import { relayApi } from '../relay/clients';
import { Button } from '../ui/button';
import { DayField } from '../ui/day-field';
import { UrlFilter } from '../ui/url-filter';
import { isFiltered, NO_FILTERS } from './filter';

const KIND_NAMES: Record<AuditKind, string> = {
  signIns: 'Sign-ins',
  members: 'Members and keys',
  machines: 'Machines',
  launches: 'Launches',
  answers: 'Answers',
  terminals: 'Attaching and typing',
  sessions: 'Messages and sessions',
  code: 'Commits and worktrees',
  sources: 'Sources',
  settings: 'Settings',
  other: 'Other',
};
const OUTCOME_NAMES: Record<AuditOutcome, string> = { ok: 'Done', refused: 'Refused', failed: 'Failed' };
const NOT_PEOPLE = [
  { id: 'local', name: 'Local users' },
  { id: 'operator', name: 'The relay’s operator' },
  { id: 'machine', name: 'Machines' },
];

/** What the address names is always among the choices. */
function Choice({ what, value, choices }: { what: string; value?: string; choices: AuditChoices['people'] }) {
  const names = new Map(choices.map(({ id, name }) => [id, name]));
  if (value && !names.has(value)) names.set(value, value);
  return <UrlFilter param={what} what={what} value={value} choices={[...names]} />;
}

export function ClearFilters({ quiet }: { quiet?: boolean }) {
  return (
    <Button
      variant={quiet ? 'ghost' : 'secondary'}
      className="col-span-2"
      onClick={() => setUrlParams(NO_FILTERS)}
    >
      Clear filters
    </Button>
  );
}

/** On a phone they are shown only when `open`. */
export function Filters({ filter, open }: { filter: AuditFilter; open: boolean }) {
  const params = useSearchParams();
  const { data: { people = [], machines = [] } = {} } = useQuery(relayApi.audit.choices.queryOptions());
  return (
    <div className={clsx('w-full grid-cols-2 gap-2 md:flex md:flex-wrap', open ? 'grid' : 'hidden')}>
      <Choice what="person" value={filter.actor} choices={[...people, ...NOT_PEOPLE]} />
      <UrlFilter param="kind" what="action" value={filter.kind} choices={Object.entries(KIND_NAMES)} />
      <Choice what="machine" value={filter.machine} choices={machines} />
      <UrlFilter
        param="outcome"
        what="outcome"
        value={filter.outcome}
        choices={Object.entries(OUTCOME_NAMES)}
      />
      <div className="col-span-2 flex items-center gap-2 text-faint [&>input]:text-ink">
        <DayField optional param="from" label="First day" value={params.get('from') ?? ''} />
        to
        <DayField optional param="to" label="Last day" value={params.get('to') ?? ''} />
      </div>
      {isFiltered(filter) && <ClearFilters quiet />}
    </div>
  );
}
