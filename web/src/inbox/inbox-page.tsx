'use client';

import { History, Inbox, ListFilter } from 'lucide-react';
import { useMemo, useState } from 'react';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useFleet } from '../fleet/store';
import { NoMachines } from '../sessions/session-browser';
import { usePageCommands } from '../shell/commands';
import { Page } from '../shell/page';
import { IconButton } from '../ui/button';
import { Segmented } from '../ui/segmented';
import { AutoApproving } from './auto-approving';
import { Filters, useFilters } from './filters';
import { HistoryList } from './history-list';
import { WaitingList } from './waiting-list';

const VIEWS = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'answered', label: 'Answered' },
] as const;

function show(view: 'waiting' | 'answered'): void {
  setUrlParams(view === 'answered' ? { show: view, dialog: '' } : { show: '', by: '' });
}

export function InboxPage() {
  const answered = useUrlParam('show')[0] === 'answered';
  const hasMachines = useFleet((fleet) => fleet.machines.size > 0);
  const isFiltered = Object.values(useFilters()).some(Boolean);
  // On a phone the filters would take the room of a dialog.
  const [filtersOpen, setFiltersOpen] = useState(isFiltered);
  usePageCommands(
    useMemo(
      () => [
        answered
          ? { label: 'Show waiting dialogs', icon: Inbox, run: () => show('waiting') }
          : { label: 'Show answered dialogs', icon: History, run: () => show('answered') },
      ],
      [answered],
    ),
  );

  if (!hasMachines) {
    return (
      <Page title="Inbox">
        <NoMachines />
      </Page>
    );
  }
  return (
    <Page
      title="Inbox"
      actions={
        <>
          <IconButton
            label="Filters"
            icon={ListFilter}
            className="md:hidden"
            aria-pressed={filtersOpen || isFiltered}
            onClick={() => setFiltersOpen(!filtersOpen)}
          />
          <Segmented label="Show" options={VIEWS} value={answered ? 'answered' : 'waiting'} onChange={show} />
        </>
      }
    >
      <Filters answered={answered} className={filtersOpen ? undefined : 'max-md:hidden'} />
      <AutoApproving />
      {answered ? <HistoryList /> : <WaitingList />}
    </Page>
  );
}
