'use client';

import { useFleet } from '../fleet/store';
import { Page } from '../shell/page';
import { NewSessionButton, SessionBrowser } from './session-browser';

export function SessionsPage() {
  const hasSessions = useFleet((fleet) => fleet.sessions.size > 0);
  return (
    <Page title="Sessions" actions={hasSessions && <NewSessionButton />}>
      <SessionBrowser />
    </Page>
  );
}
