import type { ApiKey } from '@drover/schemas/team';
import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { useUrlParam } from '../../browser/url';
import { relayClient } from '../../relay/clients';
import { type Subscribe, useLive } from '../../relay/live';
import { Column } from '../../shell/page';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { ActionModal } from '../../ui/modal';
import { Section } from '../../ui/section';
import { Elapsed } from '../../ui/time';
import { Unloaded } from '../../ui/unloaded';
import { useAccount } from '../account';
import { EmptyRow, Expiry, Row, useActionDenial } from '../list-parts';
import { useMembers } from '../members/use-members';
import { ROLE_WORDING } from '../roles';
import { NewKeyModal } from './new-key';

const subscribe: Subscribe<ApiKey[]> = (observer) => relayClient.keys.watch.subscribe(undefined, observer);

export function KeysTab() {
  const { user, team, role } = useAccount();
  const { data: keys, error } = useLive(subscribe);
  const { data: members } = useMembers();
  const [creating, setCreating] = useUrlParam('create');
  const denied = useActionDenial('keys.create');
  if (!keys) return <Unloaded what="The API keys" error={error} />;

  const own = keys.filter(({ owner }) => owner.userId === user.id);
  const others = keys.filter(({ owner }) => owner.userId !== user.id);
  const isOutranked = ({ owner }: ApiKey) =>
    role !== 'owner' && members?.find(({ userId }) => userId === owner.userId)?.role === 'owner';
  return (
    <Column>
      <Section
        title="Your API keys"
        action={
          <Button variant="primary" icon={Plus} denied={denied} onClick={() => setCreating('1')}>
            New key
          </Button>
        }
      >
        {own.length === 0 && (
          <EmptyRow>A key lets the command line and your scripts act as you in {team.name}.</EmptyRow>
        )}
        {own.map((key) => (
          <KeyRow key={key.keyId} apiKey={key} />
        ))}
      </Section>
      {others.length > 0 && (
        <Section title="Other members’ keys">
          {others.map((key) => (
            <KeyRow key={key.keyId} apiKey={key} outranked={isOutranked(key)} />
          ))}
        </Section>
      )}
      {creating && <NewKeyModal onClose={() => setCreating('')} />}
    </Column>
  );
}

function KeyRow({ apiKey, outranked }: { apiKey: ApiKey; outranked?: boolean }) {
  const { keyId, name, start, owner, role, expiresAt, lastUsedAt } = apiKey;
  const isOwn = owner.userId === useAccount().user.id;
  const [isRevoking, setRevoking] = useState(false);
  const denied =
    useActionDenial('keys.revoke') ?? (outranked ? 'Only an owner can revoke an owner’s key.' : undefined);
  return (
    <Row
      icon={<KeyRound />}
      title={
        <>
          {name} <Badge>{ROLE_WORDING[role].name}</Badge>
        </>
      }
      detail={
        <>
          {!isOwn && `${owner.name} · `}
          <code>{start}…</code> ·{' '}
          {lastUsedAt ? (
            <>
              used <Elapsed since={lastUsedAt} ago />
            </>
          ) : (
            'never used'
          )}{' '}
          · <Expiry at={expiresAt} />
        </>
      }
    >
      <Button variant="ghost" aria-label={`Revoke ${name}`} denied={denied} onClick={() => setRevoking(true)}>
        Revoke
      </Button>
      {isRevoking && (
        <ActionModal
          title={`Revoke “${name}”?`}
          description={`Whatever uses this key of ${isOwn ? 'yours' : `${owner.name}’s`} is disconnected at once. Sessions that it started keep running.`}
          verb="Revoke key"
          destructive
          denied={denied}
          run={() => relayClient.keys.revoke.mutate({ keyId })}
          onClose={() => setRevoking(false)}
        />
      )}
    </Row>
  );
}
