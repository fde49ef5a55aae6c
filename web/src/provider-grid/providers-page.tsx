'use client';

import type { MachineView } from '@drover/schemas/machine';
import type { ProviderSummary } from '@drover/schemas/source';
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
import { LISTED_CHOICES } from '../ui/picker';
import { plural } from '../ui/plural';
import { SearchField } from '../ui/search-field';
import { Unloaded } from '../ui/unloaded';
import { UrlFilter } from '../ui/url-filter';
import { type FleetProvider, fleetProviders, hasProblem, type Reports } from './grid';
import { GridTable } from './grid-table';
import { SwitchProvider } from './switch-provider';
import { useReports } from './use-reports';

interface View {
  value: string;
  label: string;
  /** The machines on which a provider is in this state. */
  where?(provider: FleetProvider): string[];
}

const having =
  (test: (copy: ProviderSummary) => boolean) =>
  ({ copies }: FleetProvider) =>
    [...copies].flatMap(([machineId, copy]) => (test(copy) ? machineId : []));

const VIEWS: View[] = [
  { value: '', label: 'Any state' },
  { value: 'enabled', label: 'Enabled', where: having(({ enabled }) => enabled) },
  { value: 'drift', label: 'Drifted', where: ({ drifted }) => [...drifted] },
  { value: 'unavailable', label: 'Unavailable', where: having(hasProblem) },
];

/** Among more columns than anyone scrolls through, the machines that the state filter is about come first. */
function columnsOf(machines: MachineView[], concerned: string[]): MachineView[] {
  if (machines.length <= LISTED_CHOICES || concerned.length === 0) return machines;
  const first = new Set(concerned);
  return machines.toSorted((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
}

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
  const [machineId] = useUrlParam('machine');
  const [switching, setSwitching] = useUrlParam('provider');
  const machines = useLabelled(everyMachine);
  const providers = useMemo(
    () => fleetProviders(machines.flatMap(({ id }) => reports.get(id) ?? [])),
    [machines, reports],
  );
  const where = VIEWS.find(({ value }) => value === view)?.where;
  const shown = providers
    .filter((provider) => !where || where(provider).length > 0)
    .filter(
      ({ type, name, copies }) =>
        !query || matchesQuery(query, [type, name, ...new Set([...copies.values()].map(originName))]),
    );
  const columns = machineId
    ? machines.filter(({ id }) => id === machineId)
    : columnsOf(machines, where ? shown.flatMap(where) : []);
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
          {(everyMachine.length > LISTED_CHOICES || machineId) && (
            <UrlFilter
              param="machine"
              what="machine"
              value={machineId}
              choices={machines.map(({ id, name }) => [id, name])}
            />
          )}
        </div>
        <p className="ml-auto pr-2 text-faint max-lg:hidden">
          {plural(providers.length, 'provider')} on {plural(machines.length, 'machine')}
          {drifted > 0 && ` · ${drifted} drifted`}
        </p>
      </Toolbar>
      <Conflicts reports={reports} />
      {shown.length > 0 && columns.length > 0 ? (
        <GridTable providers={shown} machines={columns} reports={reports} onSwitch={setSwitching} />
      ) : query || view || label || machineId ? (
        <EmptyState
          icon={Search}
          title="No providers match"
          action={
            <Button onClick={() => setUrlParams({ q: '', show: '', label: '', machine: '' })}>
              Clear filters
            </Button>
          }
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
