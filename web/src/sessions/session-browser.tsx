import type { MachineView } from '@drover/schemas/machine';
import { searchTerms, termsMissing } from '@drover/schemas/search';
import { Archive, LayoutGrid, List, Mail, Plus, Search, Server, SquareTerminal } from 'lucide-react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { sessionKey } from '../fleet/fleet';
import { useFleet, useMachines } from '../fleet/store';
import { usePageCommands } from '../shell/commands';
import { Toolbar } from '../shell/page';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { SearchField } from '../ui/search-field';
import { Segmented } from '../ui/segmented';
import { SkeletonRows } from '../ui/skeleton';
import { BulkBar } from './bulk-bar';
import { groupOf } from './order';
import { SearchStatus } from './search-status';
import { useSelection } from './selection';
import { SessionFilters } from './session-filters';
import { SessionList } from './session-list';
import { SessionWall } from './session-wall';
import { STATUS_LOOKS } from './status';
import { type ListedSession, useRankedSessions } from './unread';
import { useTranscriptSearch } from './use-search';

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
  const machinesById = useFleet((fleet) => fleet.machines);
  const machines = useMachines();
  const [query] = useUrlParam('q');
  const [group, setGroup] = useUrlParam('show');
  const [machineId] = useUrlParam('machine');
  const [ownerId] = useUrlParam('owner');
  const [view, setView] = useUrlParam('view');

  const all = useRankedSessions().filter((session) => !machine || session.machineId === machine.id);
  const chosen = all
    .filter((session) => !machineId || session.machineId === machineId)
    .filter((session) => !ownerId || session.owner.id === ownerId);
  const search = useTranscriptSearch(query, chosen);
  const terms = searchTerms(query);
  const matches = (session: ListedSession) => {
    const { title, provider, cwd, owner, status, machineId } = session;
    const machineName = machinesById.get(machineId)?.name;
    const texts = [title, provider.name, cwd, owner.name, STATUS_LOOKS[status].word, machineName];
    return search?.snippets.has(sessionKey(session)) || termsMissing(terms, texts).length === 0;
  };
  const shown = chosen
    .filter((session) => (group ? isIn(group, session) : terms.length > 0 || !session.archivedAt))
    .filter((session) => terms.length === 0 || matches(session));
  const selection = useSelection(shown);
  usePageCommands([
    { label: 'Show unread sessions', icon: Mail, run: () => setGroup('unread') },
    { label: 'Show archived sessions', icon: Archive, run: () => setGroup('archived') },
  ]);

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

  return (
    <>
      <Toolbar>
        <SearchField label="Search sessions" />
        <SessionFilters sessions={all} machines={machine ? [] : machines} />
        <div className="ml-auto flex">
          <Segmented
            label="View"
            options={VIEWS}
            value={view === 'wall' ? 'wall' : 'list'}
            onChange={(next) => setView(next === 'wall' ? next : '')}
          />
        </div>
      </Toolbar>
      {search && <SearchStatus search={search} found={shown.length} />}
      {shown.length === 0 ? (
        <NothingShown
          searching={Boolean(search?.pending)}
          filtered={Boolean(query || group || machineId || ownerId)}
        />
      ) : view === 'wall' ? (
        <SessionWall sessions={shown} selection={selection} />
      ) : (
        <SessionList sessions={shown} selection={selection} query={query} snippets={search?.snippets} />
      )}
      <BulkBar shown={shown} selection={selection} />
    </>
  );
}

/** An unread session is also running or ended, though the list heads it differently. */
const isIn = (group: string, session: ListedSession) =>
  group === 'unread' ? session.unread : groupOf({ ...session, unread: false }) === group;

function NothingShown({ searching, filtered }: { searching: boolean; filtered: boolean }) {
  if (searching) return <SkeletonRows />;
  return filtered ? (
    <EmptyState
      icon={Search}
      title="No sessions match"
      action={
        <Button onClick={() => setUrlParams({ q: '', show: '', machine: '', owner: '' })}>
          Clear filters
        </Button>
      }
    >
      The filters hide every session.
    </EmptyState>
  ) : (
    <EmptyState
      icon={Archive}
      title="Every session is archived"
      action={<Button onClick={() => setUrlParams({ show: 'archived' })}>Show archived</Button>}
    >
      They can still be read, searched and resumed.
    </EmptyState>
  );
}
