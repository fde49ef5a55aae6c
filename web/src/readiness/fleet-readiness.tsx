'use client';

import type { MachineView } from '@drover/schemas/machine';
import type { ProviderGridRow, ProviderSummary } from '@drover/schemas/source';
import { Blocks } from 'lucide-react';
import Link from 'next/link';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { useMachines } from '../fleet/store';
import { Presence } from '../machines/presence';
import { StateLabel, standingOf } from '../provider-grid/standing';
import { useReports } from '../provider-grid/use-reports';
import { ProviderMark } from '../providers/provider-mark';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { matcherOf } from '../ui/matches';
import { SearchField } from '../ui/search-field';
import { PAGE, Some } from '../ui/some';
import { Unloaded } from '../ui/unloaded';
import { CheckAgain } from './check-again';
import { ReadinessLine } from './readiness-line';

/** The readiness of each enabled provider, or of one `type`, on each machine that the person can see. */
export function FleetReadiness({ type }: { type?: string }) {
  const machines = useMachines();
  const [query] = useUrlParam('q');
  const { data: reports, error } = useReports();
  if (!reports) return <Unloaded what="Readiness" error={error} />;
  if (machines.length === 0) {
    return (
      <EmptyState
        icon={Blocks}
        title="No machines yet"
        action={<ButtonLink href={routes.addMachine}>Add machine</ButtonLink>}
      >
        Each machine checks its own providers, and reports here.
      </EmptyState>
    );
  }
  const matches = matcherOf(query);
  const shown = machines.filter(({ name, labels }) => matches([name, ...labels]));
  return (
    <div className="flex flex-col gap-6">
      {(machines.length > PAGE || query) && (
        <div className="flex">
          <SearchField label="Filter machines" />
        </div>
      )}
      <Some items={shown} noun="machine">
        {(machine) => (
          <MachineReadiness key={machine.id} machine={machine} report={reports.get(machine.id)} type={type} />
        )}
      </Some>
      {shown.length === 0 && <p className="text-soft">No machine has that name or label.</p>}
    </div>
  );
}

function absence(report: ProviderGridRow | undefined, type: string | undefined): string {
  if (report?.needsUpgrade) return 'Its agent needs an upgrade to report providers.';
  if (!report?.providers) return 'It has not reported its providers yet.';
  if (!type) return 'No provider is enabled on this machine.';
  const isThere = report.providers.some(
    (provider) => provider.type === type && provider.unavailable !== 'ADAPTER_NOT_INSTALLED',
  );
  return isThere ? 'Not enabled on this machine.' : 'Not installed on this machine.';
}

function MachineReadiness({
  machine,
  report,
  type,
}: {
  machine: MachineView;
  report?: ProviderGridRow;
  type?: string;
}) {
  const shown = (report?.providers ?? [])
    .filter((provider) => provider.enabled && (!type || provider.type === type))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section
      aria-label={machine.name}
      className="[contain-intrinsic-size:auto_12rem] [content-visibility:auto]"
    >
      <div className="mb-2 flex items-center justify-between gap-3">
        <h3 className="min-w-0 truncate font-semibold">
          <Link
            href={routes.machine(machine.id, 'providers')}
            prefetch={false}
            className="-outline-offset-2! hover:underline"
          >
            {machine.name}
          </Link>
        </h3>
        <span className="text-xs">
          <Presence machine={machine} />
        </span>
      </div>
      <ul className="divide-y rounded-lg border">
        {shown.map((provider) => (
          <Row key={provider.type} machine={machine} provider={provider} />
        ))}
        {shown.length === 0 && <li className="px-3 py-3 text-faint sm:px-4">{absence(report, type)}</li>}
      </ul>
    </section>
  );
}

function Row({ machine, provider }: { machine: MachineView; provider: ProviderSummary }) {
  const { name, type, readiness } = provider;
  return (
    <li data-testid="provider" className="flex items-center gap-3 px-3 py-2.5 sm:px-4">
      <ProviderMark name={name} />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere">
          <span className="font-medium">{name}</span> <span className="ml-1 text-xs text-faint">{type}</span>
        </p>
        {readiness === undefined ? (
          <p className="flex flex-wrap items-center gap-x-2 text-xs text-faint [&_svg]:size-3.5">
            <StateLabel look={standingOf(provider)} stale={!machine.online} /> Its agent does not report
            readiness.
          </p>
        ) : (
          <ReadinessLine machine={machine} readiness={readiness} />
        )}
      </div>
      <CheckAgain machine={machine} provider={provider} size="icon" variant="ghost" />
    </li>
  );
}
