import type { ProviderConfiguration, SavedConfiguration } from '@drover/schemas/configuration';
import { Plus, Search, SlidersHorizontal } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import type { Reports } from '../provider-grid/grid';
import { usePageCommands } from '../shell/commands';
import { Toolbar } from '../shell/page';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Headings } from '../ui/headings';
import { matchesQuery } from '../ui/matches';
import { SearchField } from '../ui/search-field';
import { COLUMNS, ConfigurationRow } from './configuration-row';
import { ImportButton } from './import-button';
import type { KnownAdapter } from './use-adapters';
import { useEditDenial } from './use-configurations';

interface ConfigurationListProps {
  all: SavedConfiguration[];
  adapters: KnownAdapter[];
  reports: Reports;
  onImport(configuration: ProviderConfiguration): void;
}

export function ConfigurationList({ all, adapters, reports, onImport }: ConfigurationListProps) {
  const router = useRouter();
  const denied = useEditDenial();
  const [query, setQuery] = useUrlParam('q');
  const run = () => router.push(routes.configurations({ new: '1' }));
  usePageCommands([{ label: 'New configuration', icon: Plus, denied, run }]);
  const actions = (
    <>
      <ImportButton denied={denied} onRead={onImport} />
      <Button variant="primary" icon={Plus} denied={denied} onClick={run}>
        New configuration
      </Button>
    </>
  );
  if (all.length === 0) {
    return (
      <EmptyState icon={SlidersHorizontal} title="No provider configurations yet" action={actions}>
        A configuration is a named set of an adapter’s settings, for the whole team.
        {adapters.length === 0 && (
          <>
            {' '}
            First install an adapter on a machine, with{' '}
            <code className="text-xs whitespace-nowrap">drover adapter add</code>.
          </>
        )}
      </EmptyState>
    );
  }

  const nameOf = (adapterId: string) => adapters.find(({ id }) => id === adapterId)?.name;
  const shown = all
    .filter(({ configuration: { display_name, config_id, adapter_id } }) =>
      matchesQuery(query, [display_name, `${adapter_id}:${config_id}`, nameOf(adapter_id)]),
    )
    .sort((a, b) => a.configuration.display_name.localeCompare(b.configuration.display_name));
  return (
    <>
      <Toolbar>
        <SearchField label="Filter configurations" />
        <div className="ml-auto flex gap-2">{actions}</div>
      </Toolbar>
      {shown.length === 0 ? (
        <EmptyState
          icon={Search}
          title="No configurations match"
          action={<Button onClick={() => setQuery('')}>Clear filter</Button>}
        >
          The filter hides every configuration.
        </EmptyState>
      ) : (
        <>
          <Headings columns={COLUMNS} names={['Configuration', 'Adapter', 'Machines', 'Saved']} />
          <ul aria-label="Provider configurations" className="min-h-0 flex-1 overflow-y-auto">
            {shown.map((saved) => (
              <ConfigurationRow
                key={saved.configuration.config_id}
                saved={saved}
                adapterName={nameOf(saved.configuration.adapter_id)}
                reports={reports}
              />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
