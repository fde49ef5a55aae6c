import type { AuditState } from '@drover/schemas/audit-log';
import { ListFilter, Lock } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useDenial } from '../account/account';
import { relayClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';
import { Toolbar } from '../shell/page';
import { IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { SearchField } from '../ui/search-field';
import { Unloaded } from '../ui/unloaded';
import { EventList } from './event-list';
import { ExportMenu } from './export-menu';
import { filterOf, isFiltered } from './filter';
import { Filters } from './filters';
import { Retention } from './retention';

const watchState: Subscribe<AuditState> = (observer) =>
  relayClient.audit.watch.subscribe(undefined, observer);

function AuditLog() {
  const { data: state, error } = useLive(watchState);
  const filter = filterOf(useSearchParams());
  const [filtering, setFiltering] = useState(isFiltered(filter));
  if (!state) return <Unloaded what="The audit log" error={error} />;
  return (
    <>
      <Toolbar>
        <SearchField label="Search events" />
        <IconButton
          label="Filters"
          icon={ListFilter}
          className="md:hidden"
          aria-pressed={filtering}
          onClick={() => setFiltering(!filtering)}
        />
        <div className="ml-auto flex gap-2">
          <Retention days={state.retentionDays} />
          <ExportMenu filter={filter} />
        </div>
        <Filters filter={filter} open={filtering} />
      </Toolbar>
      <EventList filter={filter} newestId={state.newestId} />
    </>
  );
}

export function AuditTab() {
  if (!useDenial('audit.list')) return <AuditLog />;
  return (
    <EmptyState icon={Lock} title="The audit log is for admins">
      It records who signed in, launched, typed, answered and changed what. Ask an admin of your team.
    </EmptyState>
  );
}
