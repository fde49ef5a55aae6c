'use client';

import { AccountTab } from '../account/account-tab';
import { KeysTab } from '../account/keys/keys-tab';
import { MembersTab } from '../account/members/members-tab';
import { AuditTab } from '../audit/audit-tab';
import { replaceAddress } from '../browser/relay-address';
import { routes } from '../browser/routes';
import { NotificationsTab } from '../notifications/notifications-tab';
import { FleetReadiness } from '../readiness/fleet-readiness';
import { Column, Page } from '../shell/page';
import { UrlTabs } from '../ui/url-tabs';
import { ConfigurationsTab } from './configurations-tab';

const TABS = [
  { value: 'members', label: 'Members', content: <MembersTab /> },
  { value: 'keys', label: 'API keys', content: <KeysTab /> },
  { value: 'account', label: 'Account', content: <AccountTab /> },
  { value: 'notifications', label: 'Notifications', content: <NotificationsTab /> },
  { value: 'configurations', label: 'Provider configurations', content: <ConfigurationsTab /> },
  {
    value: 'readiness',
    label: 'Readiness',
    content: (
      <Column>
        <FleetReadiness />
      </Column>
    ),
  },
  { value: 'audit', label: 'Audit log', content: <AuditTab /> },
];

export function SettingsPage() {
  return (
    <Page title="Settings">
      <UrlTabs label="Settings" tabs={TABS} onChange={(tab) => replaceAddress(routes.settings({ tab }))} />
    </Page>
  );
}
