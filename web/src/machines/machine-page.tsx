'use client';

import { Compass } from 'lucide-react';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useMachine } from '../fleet/store';
import { LogsTab } from '../logs/logs-tab';
import { ProvidersTab } from '../providers/providers-tab';
import { NewSessionButton, SessionBrowser } from '../sessions/session-browser';
import { Page } from '../shell/page';
import { SourcesTab } from '../sources/machine/sources-tab';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { UrlTabs } from '../ui/url-tabs';
import { WorktreeList } from '../worktrees/worktree-list';
import { OverviewTab } from './overview-tab';
import { Presence } from './presence';

const PARENT = { label: 'Machines', href: routes.machines };
const TABS = [
  { value: 'overview', label: 'Overview', Content: OverviewTab },
  { value: 'sessions', label: 'Sessions', Content: SessionBrowser },
  { value: 'worktrees', label: 'Worktrees', Content: WorktreeList },
  { value: 'providers', label: 'Providers', Content: ProvidersTab },
  { value: 'sources', label: 'Sources', Content: SourcesTab },
  { value: 'logs', label: 'Logs', Content: LogsTab },
];

export function MachinePage() {
  const [id] = useUrlParam('id');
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
      <UrlTabs
        key={id}
        label="Machine"
        tabs={TABS.map(({ Content, ...tab }) => ({ ...tab, content: <Content machine={machine} /> }))}
        onChange={(tab) => setUrlParams({ tab, q: '', level: '' })}
      />
    </Page>
  );
}
