import { DAY_MS } from '@drover/schemas/duration';
import { LIMITS } from '@drover/schemas/limits';
import { cappedRole } from '@drover/schemas/roles';
import { useState } from 'react';
import { relayClient } from '../../relay/clients';
import { Field, Input } from '../../ui/field';
import { useAccount } from '../account';
import { useActionDenial } from '../list-parts';
import { RoleField } from '../roles';
import { LifetimeField, SecretModal } from '../secret-modal';

export function NewKeyModal({ onClose }: { onClose(): void }) {
  const account = useAccount();
  const [name, setName] = useState('');
  const [role, setRole] = useState(cappedRole(account.role, 'member'));
  const [days, setDays] = useState(90);

  async function create(): Promise<string> {
    const expiresAt = days ? Date.now() + days * DAY_MS : undefined;
    return (await relayClient.keys.create.mutate({ name, role, expiresAt })).apiKey;
  }

  return (
    <SecretModal
      title="New API key"
      description={`It acts as you in ${account.team.name}, and never as more than your role there.`}
      verb="Create key"
      denied={useActionDenial('keys.create')}
      create={create}
      done={{
        title: 'Copy your key',
        description: (
          <>
            It is shown only now. The command line reads it from{' '}
            <code className="text-xs">DROVER_API_KEY</code>.
          </>
        ),
      }}
      onClose={onClose}
    >
      <Field label="Name" hint="What will use it, such as “Nightly build”.">
        {(control) => (
          <Input
            {...control}
            required
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
      </Field>
      <RoleField value={role} onChange={setRole} />
      <LifetimeField choices={[1, 7, 30, 90, 365, 0]} days={days} onChange={setDays} />
    </SecretModal>
  );
}
