'use client';

import type { MachineView } from '@drover/schemas/machine';
import { Blocks, Search } from 'lucide-react';
import { useMemo } from 'react';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useMachines } from '../fleet/store';
import { LabelFilter, useLabelled } from '../machines/labels';
import { originName } from '../providers/provider-row';
import { NoMachines } from '../sessions/session-browser';
import { Page, Toolbar } from '../shell/page';
import { Conflicts } from '../sources/conflicts';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Select } from '../ui/field';
import { matchesQuery } from '../ui/matches';
import { plural } from '../ui/plural';
import { SearchField } from '../ui/search-field';
import { Unloaded } from '../ui/unloaded';
import { type FleetProvider, fleetProviders, hasProblem, type Reports } from './grid';
import { GridTable } from './grid-table';
import { SwitchProvider } from './switch-provider';
import { useReports } from './use-reports';

const VIEWS: { value: string; label: string; shows(provider: FleetProvider): boolean }[] = [
  { value: '', label: 'Any state', shows: () => true },
  {
    value: 'enabled',
    label: 'Enabled',
    shows: ({ copies }) => [...copies.values()].some((copy) => copy.enabled),
  },
  { value: 'drift', label: 'Drifted', shows: ({ drifted }) => drifted.size > 0 },
  {
    value: 'unavailable',
    label: 'Unavailable',
    shows: ({ copies }) => [...copies.values()].some(hasProblem),
  },
];

export function ProvidersPage() {
  const machines = useMachines();
  const { data: reports, error } = useReports();
  return (
    <Page title="Providers">
      {machines.length === 0 ? (
        <NoMachines />
      ) : reports ? (
        <Grid machines={machines} reports={reports} />
      ) : (
        <Unloaded what="The providers" error={error} />
      )}
    </Page>
  );
}

function Grid({ machines: everyMachine, reports }: { machines: MachineView[]; reports: Reports }) {
  const [query] = useUrlParam('q');
  const [view, setView] = useUrlParam('show');
  const [label] = useUrlParam('label');
  const [switching, setSwitching] = useUrlParam('provider');
  const machines = useLabelled(everyMachine);
  const providers = useMemo(
    () => fleetProviders(machines.flatMap(({ id }) => reports.get(id) ?? [])),
    [machines, reports],
  );
  const shown = providers
    .filter(VIEWS.find(({ value }) => value === view)?.shows ?? Boolean)
    .filter(
      ({ type, name, copies }) =>
        !query || matchesQuery(query, [type, name, ...new Set([...copies.values()].map(originName))]),
    );
  const drifted = providers.filter(({ drifted }) => drifted.size > 0).length;
  const switched = providers.find(({ type }) => type === switching);

  return (
    <>
      <Toolbar>
        <SearchField label="Filter providers" />
        <div className="flex gap-2 max-md:w-full max-md:*:flex-1">
          <Select aria-label="Filter by state" value={view} onChange={(event) => setView(event.target.value)}>
            {VIEWS.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
          <LabelFilter machines={everyMachine} />
        </div>
        <p className="ml-auto pr-2 text-faint max-lg:hidden">
          {plural(providers.length, 'provider')} on {plural(machines.length, 'machine')}
          {drifted > 0 && ` · ${drifted} drifted`}
        </p>
      </Toolbar>
      <Conflicts reports={reports} />
      {shown.length > 0 ? (
        <GridTable providers={shown} machines={machines} reports={reports} onSwitch={setSwitching} />
      ) : query || view || label ? (
        <EmptyState
          icon={Search}
          title="No providers match"
          action={<Button onClick={() => setUrlParams({ q: '', show: '', label: '' })}>Clear filters</Button>}
        >
          The filters hide every provider.
        </EmptyState>
      ) : (
        <EmptyState
          icon={Blocks}
          title="No providers reported"
          action={<ButtonLink href={routes.machines}>Go to machines</ButtonLink>}
        >
          A machine reports its providers once it is connected and its agent is up to date.
        </EmptyState>
      )}
      {switched && (
        <SwitchProvider provider={switched} machines={machines} onClose={() => setSwitching('')} />
      )}
    </>
  );
}
