'use client';

import { useState } from 'react';
import { useAccount } from '../account/account';
import { routes } from '../browser/routes';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useMachines } from '../fleet/store';
import { NoMachines } from '../sessions/session-browser';
import { Column, Page } from '../shell/page';
import { Field, Select } from '../ui/field';
import { lastMachines, pickMachine } from './choice';
import { LaunchForm } from './launch-form';

export function NewSessionPage() {
  const machines = useMachines();
  return (
    <Page title="New session" parent={{ label: 'Sessions', href: routes.sessions }}>
      {machines.length > 0 ? <MachineAndForm /> : <NoMachines />}
    </Page>
  );
}

function MachineAndForm() {
  const { user } = useAccount();
  const machines = useMachines();
  const [asked] = useUrlParam('machine');
  // Chosen once: the form must not move to another machine because this one went offline.
  const [initial] = useState(() => pickMachine(machines, lastMachines.get(user.id))?.id);
  const machine = machines.find(({ id }) => id === (asked || initial));
  return (
    <Column>
      <Field label="Machine">
        {(control) => (
          <Select
            {...control}
            value={machine?.id ?? ''}
            onChange={(event) => setUrlParams({ machine: event.target.value, provider: '', folder: '' })}
          >
            {!machine && <option value="">Choose a machine</option>}
            {machines.map(({ id, name, online }) => (
              <option key={id} value={id} disabled={!online}>
                {online ? name : `${name} (offline)`}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {machine && <LaunchForm key={machine.id} machine={machine} />}
    </Column>
  );
}
