import type { MachineView } from '@drover/schemas/machine';
import { LayoutGrid, List, Plus, Search, Server, SquareTerminal } from 'lucide-react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useFleet, useMachines } from '../fleet/store';
import { Toolbar } from '../shell/page';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Select } from '../ui/field';
import { matchesQuery } from '../ui/matches';
import { SearchField } from '../ui/search-field';
import { Segmented } from '../ui/segmented';
import { byUrgency, GROUPS, groupOf } from './order';
import { GROUP_NAMES, SessionList } from './session-list';
import { SessionWall } from './session-wall';
import { STATUS_LOOKS } from './status';

const VIEWS = [
  { value: 'list', label: 'List', icon: List },
  { value: 'wall', label: 'Wall', icon: LayoutGrid },
] as const;

export function NewSessionButton({ machine }: { machine?: MachineView }) {
  const denied = useDenial('sessions.start', machine);
  const look = { variant: 'primary', icon: Plus, children: 'New session' } as const;
  return denied ? (
    <Button {...look} denied={denied} />
  ) : (
    <ButtonLink {...look} href={routes.newSession({ machine: machine?.id })} />
  );
}

export function NoMachines() {
  const denied = useDenial('enrolment.create');
  return (
    <EmptyState
      icon={Server}
      title="No machines yet"
      action={
        !denied && (
          <ButtonLink href={routes.addMachine} variant="primary" icon={Plus}>
            Add machine
          </ButtonLink>
        )
      }
    >
      Sessions run on your own computers and servers.{' '}
      {denied ? 'Ask a teammate to share one.' : 'Connect one to get started.'}
    </EmptyState>
  );
}

/** The fleet's sessions, or one machine's, with filters that live in the address. */
export function SessionBrowser({ machine }: { machine?: MachineView }) {
  const fleet = useFleet();
  const machines = useMachines();
  const [query] = useUrlParam('q');
  const [group, setGroup] = useUrlParam('show');
  const [machineId, setMachineId] = useUrlParam('machine');
  const [view, setView] = useUrlParam('view');

  const all = [...fleet.sessions.values()].filter((session) => !machine || session.machineId === machine.id);
  if (machines.length === 0) return <NoMachines />;
  if (all.length === 0) {
    return (
      <EmptyState
        icon={SquareTerminal}
        title="No sessions yet"
        action={<NewSessionButton machine={machine} />}
      >
        Start a coding agent or a shell. It keeps running when you close this tab.
      </EmptyState>
    );
  }

  const shown = all
    .filter(
      (session) => (!group || groupOf(session) === group) && (!machineId || session.machineId === machineId),
    )
    .filter(({ title, provider, cwd, owner, status, machineId }) =>
      matchesQuery(query, [
        title,
        provider.name,
        cwd,
        owner.name,
        STATUS_LOOKS[status].word,
        fleet.machines.get(machineId)?.name,
      ]),
    )
    .sort(byUrgency);
  const View = view === 'wall' ? SessionWall : SessionList;

  return (
    <>
      <Toolbar>
        <SearchField label="Filter sessions" />
        <div className="flex gap-2 max-md:order-last max-md:w-full max-md:*:flex-1">
          <Select
            aria-label="Filter by status"
            value={group}
            onChange={(event) => setGroup(event.target.value)}
          >
            <option value="">Any status</option>
            {GROUPS.map((value) => (
              <option key={value} value={value}>
                {GROUP_NAMES[value]}
              </option>
            ))}
          </Select>
          {!machine && machines.length > 1 && (
            <Select
              aria-label="Filter by machine"
              className="md:max-w-48"
              value={machineId}
              onChange={(event) => setMachineId(event.target.value)}
            >
              <option value="">Any machine</option>
              {machines.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
        </div>
        <div className="ml-auto flex">
          <Segmented
            label="View"
            options={VIEWS}
            value={view === 'wall' ? 'wall' : 'list'}
            onChange={(next) => setView(next === 'wall' ? next : '')}
          />
        </div>
      </Toolbar>
      {shown.length > 0 ? (
        <View sessions={shown} />
      ) : (
        <EmptyState
          icon={Search}
          title="No sessions match"
          action={
            <Button onClick={() => setUrlParams({ q: '', show: '', machine: '' })}>Clear filters</Button>
          }
        >
          The filters hide every session.
        </EmptyState>
      )}
    </>
  );
}
