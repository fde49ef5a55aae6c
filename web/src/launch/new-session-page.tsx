'use client';

import { routes } from '../browser/routes';
import { useMachines } from '../fleet/store';
import { NoMachines } from '../sessions/session-browser';
import { Column, Page } from '../shell/page';
import { LaunchForm } from './launch-form';

export function NewSessionPage() {
  const machines = useMachines();
  return (
    <Page title="New session" parent={{ label: 'Sessions', href: routes.sessions }}>
      {machines.length > 0 ? (
        <Column>
          <LaunchForm />
        </Column>
      ) : (
        <NoMachines />
      )}
    </Page>
  );
}
