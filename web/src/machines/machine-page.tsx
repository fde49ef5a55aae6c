'use client';

import { Compass } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useMachine } from '../fleet/store';
import { ProvidersTab } from '../providers/providers-tab';
import { NewSessionButton, SessionBrowser } from '../sessions/session-browser';
import { Page } from '../shell/page';
import { SourcesTab } from '../sources/machine/sources-tab';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { OverviewTab } from './overview-tab';
import { Presence } from './presence';

const PARENT = { label: 'Machines', href: routes.machines };
const TABS = [
  { value: 'overview', label: 'Overview', Content: OverviewTab },
  { value: 'sessions', label: 'Sessions', Content: SessionBrowser },
  { value: 'providers', label: 'Providers', Content: ProvidersTab },
  { value: 'sources', label: 'Sources', Content: SourcesTab },
];

export function MachinePage() {
  const [id] = useUrlParam('id');
  const [tab] = useUrlParam('tab');
  const machine = useMachine(id);
  if (!machine) {
    return (
      <Page title="Machine" parent={PARENT}>
        <EmptyState
          icon={Compass}
          title="Machine not found"
          action={<ButtonLink href={routes.machines}>Go to machines</ButtonLink>}
        >
          It was revoked, or it is not shared with you.
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page
      title={machine.name}
      parent={PARENT}
      status={<Presence machine={machine} />}
      actions={machine.online && <NewSessionButton machine={machine} />}
    >
      <Tabs.Root
        key={id}
        value={TABS.some(({ value }) => value === tab) ? tab : 'overview'}
        onValueChange={(next) => setUrlParams({ tab: next, q: '' })}
        className="flex min-h-0 flex-1 flex-col"
      >
        <Tabs.List aria-label="Machine" className="flex shrink-0 gap-5 border-b px-4 md:px-5">
          {TABS.map(({ value, label }) => (
            <Tabs.Trigger
              key={value}
              value={value}
              className="-mb-px h-10 cursor-pointer border-b-2 border-transparent font-medium text-faint -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:text-ink"
            >
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {TABS.map(({ value, Content }) => (
          <Tabs.Content
            key={value}
            value={value}
            tabIndex={-1}
            className="flex min-h-0 flex-1 flex-col outline-none"
          >
            <Content machine={machine} />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Page>
  );
}
