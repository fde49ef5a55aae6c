'use client';

import type { MachineView } from '@drover/schemas/machine';
import { Plus, Search, Server, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { waitingIn } from '../fleet/derived';
import { useFleet, useMachines } from '../fleet/store';
import { Page, Toolbar } from '../shell/page';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Headings } from '../ui/headings';
import { matcherOf } from '../ui/matches';
import { SearchField } from '../ui/search-field';
import { ROW, VirtualList } from '../ui/virtual-list';
import { AddMachine } from './add-machine';
import { CapacityBadge, useRunning } from './capacity';
import { systemName, VISIBILITY } from './describe';
import { LabelFilter, useLabelled } from './labels';
import { OutdatedBadge, useIsOutdated } from './outdated';
import { Presence } from './presence';

const COLUMNS = 'lg:grid-cols-[minmax(0,1.6fr)_minmax(0,1fr)_minmax(0,1fr)_minmax(0,1fr)_minmax(0,1fr)]';

const idOf = ({ id }: MachineView) => id;

export function MachinesPage() {
  const machines = useMachines();
  const denied = useDenial('enrolment.create');
  const [adding, setAdding] = useUrlParam('add');
  const add = (
    <Button variant="primary" icon={Plus} denied={denied} onClick={() => setAdding('1')}>
      Add machine
    </Button>
  );
  return (
    <Page title="Machines" actions={machines.length > 0 && add}>
      {machines.length > 0 ? (
        <MachineTable machines={machines} />
      ) : (
        <EmptyState icon={Server} title="No machines yet" action={add}>
          Connect a laptop, a workstation or a server, and run coding agents on it from here.
        </EmptyState>
      )}
      {adding && !denied && <AddMachine onClose={() => setAdding('')} />}
    </Page>
  );
}

function MachineTable({ machines }: { machines: MachineView[] }) {
  const [query] = useUrlParam('q');
  const isOutdated = useIsOutdated();
  const labelled = useLabelled(machines);
  const matches = matcherOf(query);
  const isFound = ({ name, info, owner, labels, visibility, online, draining }: MachineView) =>
    matches([
      name,
      info.hostname,
      systemName(info),
      owner?.name,
      visibility,
      online ? 'online' : 'offline',
      draining ? 'draining' : undefined,
      isOutdated(info) ? 'outdated' : undefined,
      ...labels,
    ]);
  const shown = query ? labelled.filter(isFound) : labelled;
  return (
    <>
      <Toolbar>
        <SearchField label="Filter machines" />
        <LabelFilter machines={machines} />
        <p className="ml-auto pr-2 text-faint max-sm:hidden">
          {machines.filter(({ online }) => online).length} of {machines.length} online
        </p>
      </Toolbar>
      {shown.length > 0 ? (
        <>
          <Headings columns={COLUMNS} names={['Machine', 'Status', 'Sessions', 'System', 'Access']} />
          <VirtualList label="Machines" items={shown} keyOf={idOf} estimatedHeight={57}>
            {(machine) => <MachineRow machine={machine} />}
          </VirtualList>
        </>
      ) : (
        <EmptyState
          icon={Search}
          title="No machines match"
          action={<Button onClick={() => setUrlParams({ q: '', label: '' })}>Clear filters</Button>}
        >
          The filters hide every machine.
        </EmptyState>
      )}
    </>
  );
}

function MachineRow({ machine }: { machine: MachineView }) {
  const running = useRunning(machine);
  const waiting = useFleet(
    ({ sessions }) => waitingIn(sessions).filter(({ machineId }) => machineId === machine.id).length,
  );
  const { label, icon: Icon } = VISIBILITY[machine.visibility];
  return (
    <Link
      href={routes.machine(machine.id)}
      prefetch={false}
      data-testid="machine-row"
      className={`${ROW} grid-cols-[minmax(0,1fr)_auto] gap-y-0.5 py-2.5 max-lg:*:even:justify-self-end ${COLUMNS}`}
    >
      <div className="min-w-0">
        <div className="flex items-center gap-2 overflow-hidden">
          <span className="truncate font-medium">{machine.name}</span>
          {machine.duplicateSeenAt && <Badge icon={TriangleAlert}>Duplicate</Badge>}
          <CapacityBadge machine={machine} />
          <OutdatedBadge machine={machine} />
          {machine.labels.map((name) => (
            <Badge key={name}>{name}</Badge>
          ))}
        </div>
        <p className="truncate text-xs text-faint max-lg:hidden">{machine.info.hostname}</p>
      </div>
      <Presence machine={machine} />
      <div className="text-soft max-lg:text-xs">
        {machine.maxSessions ? (
          `${running} of ${machine.maxSessions} running`
        ) : running > 0 ? (
          `${running} running`
        ) : (
          <span className="text-faint">None running</span>
        )}
        {waiting > 0 && (
          <span className="text-xs font-medium text-attention max-lg:ml-2 lg:block">
            {waiting} waiting for you
          </span>
        )}
      </div>
      <div className="max-w-40 min-w-0 text-soft max-lg:text-xs">
        <p className="truncate">{systemName(machine.info)}</p>
        <p className="truncate text-xs text-faint max-lg:hidden">Agent {machine.info.agentVersion}</p>
      </div>
      <div className="min-w-0 text-soft max-lg:hidden">
        <p className="flex items-center gap-1.5">
          <Icon className="size-3.5 text-faint" />
          {label}
        </p>
        <p className="truncate text-xs text-faint">{machine.owner?.name ?? 'The team'}</p>
      </div>
    </Link>
  );
}
