'use client';

import { useUrlParam } from '../browser/url';
import { useFleet } from '../fleet/store';
import { Page } from '../shell/page';
import { parseAddresses } from './addresses';
import { NewSessionButton, SessionBrowser } from './session-browser';
import { SideBySide } from './side-by-side';

export function SessionsPage() {
  const hasSessions = useFleet((fleet) => fleet.sessions.size > 0);
  const [only] = useUrlParam('only');
  const chosen = parseAddresses(only);
  return (
    <Page title="Sessions" actions={hasSessions && <NewSessionButton />}>
      {chosen.length > 0 ? <SideBySide chosen={chosen} /> : <SessionBrowser />}
    </Page>
  );
}
