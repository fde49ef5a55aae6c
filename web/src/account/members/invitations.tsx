import type { Role } from '@drover/schemas/permissions';
import { reaches } from '@drover/schemas/roles';
import type { Invitation } from '@drover/schemas/team';
import { useMutation } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { relayApi, relayClient } from '../../relay/clients';
import { type Subscribe, useLive } from '../../relay/live';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Field, Input, VERBATIM } from '../../ui/field';
import { Section } from '../../ui/section';
import { Unloaded } from '../../ui/unloaded';
import { useAccount } from '../account';
import { EmptyRow, Expiry, Row, useActionDenial } from '../list-parts';
import { ROLE_WORDING, RoleField } from '../roles';
import { LifetimeField, SecretModal } from '../secret-modal';

const subscribe: Subscribe<Invitation[]> = (observer) =>
  relayClient.invitations.watch.subscribe(undefined, observer);

export function Invitations() {
  const { data: invitations, error } = useLive(subscribe);
  return (
    <Section title="Invitations">
      {!invitations && <Unloaded what="The invitations" error={error} />}
      {invitations?.length === 0 && (
        <EmptyRow>None is waiting. “Invite” makes a link for you to send.</EmptyRow>
      )}
      {invitations?.map((invitation) => (
        <InvitationRow key={invitation.invitationId} {...invitation} />
      ))}
    </Section>
  );
}

function InvitationRow({ invitationId, email, role, invitedBy, expiresAt }: Invitation) {
  const outranked = reaches(useAccount().role, role) ? undefined : 'Only an owner can revoke this one.';
  const denied = useActionDenial('invitations.revoke') ?? outranked;
  const revoke = useMutation(relayApi.invitations.revoke.mutationOptions());
  return (
    <Row
      icon={<Link2 />}
      title={
        <>
          {email ?? 'Anyone with the link'} <Badge>{ROLE_WORDING[role].name}</Badge>
        </>
      }
      detail={
        <>
          From {invitedBy} · <Expiry at={expiresAt} />
        </>
      }
    >
      <Button
        variant="ghost"
        denied={denied}
        busy={revoke.isPending}
        onClick={() => revoke.mutate({ invitationId })}
      >
        Revoke
      </Button>
    </Row>
  );
}

export function InviteModal({ onClose }: { onClose(): void }) {
  const { team } = useAccount();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('member');
  const [days, setDays] = useState(7);
  const invited = email.trim() || undefined;
  return (
    <SecretModal
      title={`Invite someone to ${team.name}`}
      description="You get a link that works once. Drover sends no mail."
      verb="Create link"
      denied={useActionDenial('invitations.create')}
      create={async () => (await relayClient.invitations.create.mutate({ role, days, email: invited })).url}
      done={{
        title: 'Send this link',
        description: `It is shown only now. Send it privately${invited ? ` to ${invited}` : ''}: whoever has it can join.`,
      }}
      onClose={onClose}
    >
      <Field label="Email" optional hint="If you give one, only an account with that address can join.">
        {(control) => (
          <Input
            {...control}
            {...VERBATIM}
            type="email"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
        )}
      </Field>
      <RoleField value={role} onChange={setRole} />
      <LifetimeField choices={[1, 7, 30]} days={days} onChange={setDays} />
    </SecretModal>
  );
}
