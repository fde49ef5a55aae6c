import { reasonOf } from '@drover/schemas/errors';
import { PASSWORD_LENGTH } from '@drover/schemas/sign-in';
import { useQuery } from '@tanstack/react-query';
import { Fingerprint, LockKeyhole } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { relayApi, relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Column } from '../shell/page';
import { Avatar } from '../ui/badge';
import { Button } from '../ui/button';
import { ActionModal } from '../ui/modal';
import { Section } from '../ui/section';
import { Unloaded } from '../ui/unloaded';
import { useAccount } from './account';
import { AuthField } from './auth-form';
import { Row, useActionDenial } from './list-parts';
import { ROLE_WORDING } from './roles';
import { OidcButton } from './single-sign-on';
import { switchTeam, useTeams } from './team';

export function AccountTab() {
  const { user, team: current } = useAccount();
  const teams = useTeams((state) => state.teams);
  const { data: methods, error } = useQuery(relayApi.account.signInMethods.queryOptions());
  if (!methods) return <Unloaded what="Your account" error={error ? reasonOf(error) : undefined} />;

  const { password, oidc } = methods;
  return (
    <Column>
      <Section title="Signing in">
        <Row icon={<Avatar name={user.name} />} title={user.name} detail={user.email} />
        {password && <PasswordRow />}
        {oidc && (
          <Row
            icon={<Fingerprint />}
            title="Single sign-on"
            detail={oidc.connected ? `You can sign in with ${oidc.name}.` : `Not connected to ${oidc.name}.`}
          />
        )}
      </Section>
      {oidc && !oidc.connected && (
        <div className="-mt-3 flex flex-col gap-3">
          <OidcButton className="self-start" purpose={() => ({ connect: true })}>
            Connect {oidc.name}
          </OidcButton>
        </div>
      )}
      <Section title="Your teams">
        {teams.map(({ id, name, role }) => (
          <Row key={id} icon={<Avatar name={name} />} title={name} detail={ROLE_WORDING[role].name}>
            {id === current.id ? (
              <span className="px-3 text-faint">Current</span>
            ) : (
              <Button variant="ghost" aria-label={`Switch to ${name}`} onClick={() => switchTeam(id)}>
                Switch
              </Button>
            )}
          </Row>
        ))}
      </Section>
    </Column>
  );
}

function PasswordRow() {
  const [isOpen, setOpen] = useState(false);
  const denied = useActionDenial('account.changePassword');
  const run = () => setOpen(true);
  usePageCommands([{ label: 'Change password', icon: LockKeyhole, denied, run }]);
  return (
    <Row
      icon={<LockKeyhole />}
      title="Password"
      detail="If you forget it, the relay’s operator can reset it."
    >
      <Button variant="ghost" aria-label="Change password" denied={denied} onClick={run}>
        Change
      </Button>
      {isOpen && <PasswordModal denied={denied} onClose={() => setOpen(false)} />}
    </Row>
  );
}

function PasswordModal(modal: { denied: string | undefined; onClose(): void }) {
  const { user } = useAccount();
  const [current, setCurrent] = useState('');
  const [next, setNext] = useState('');

  async function change(): Promise<void> {
    await relayClient.account.changePassword.mutate({ current, next });
    toast('Your password is changed.');
  }

  return (
    <ActionModal
      {...modal}
      title="Change password"
      description="You are signed out everywhere else. Your API keys keep working."
      verb="Change password"
      run={change}
    >
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={user.email} />
      <AuthField
        label="Current password"
        type="password"
        autoComplete="current-password"
        value={current}
        onChange={(event) => setCurrent(event.target.value)}
      />
      <AuthField
        label="New password"
        type="password"
        autoComplete="new-password"
        minLength={PASSWORD_LENGTH.min}
        hint={`At least ${PASSWORD_LENGTH.min} characters.`}
        value={next}
        onChange={(event) => setNext(event.target.value)}
      />
    </ActionModal>
  );
}
