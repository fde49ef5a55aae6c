import { LIMITS } from '@drover/schemas/limits';
import type { NotificationTarget, WebhookFormat } from '@drover/schemas/notifications';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { SecretModal } from '../account/secret-modal';
import { relayClient } from '../relay/clients';
import { useDisconnected } from '../relay/use-disconnected';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { Field, Input, VERBATIM } from '../ui/field';
import { Section } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { TargetRow } from './target-row';

const FORMATS = [
  {
    value: 'slack',
    label: 'Slack',
    example: 'https://hooks.slack.com/services/…',
    hint: 'The address of an incoming webhook.',
  },
  {
    value: 'ntfy',
    label: 'ntfy',
    example: 'https://ntfy.sh/your-topic',
    hint: 'The topic’s address. For a protected one, put user:password@ before the host.',
  },
  {
    value: 'json',
    label: 'JSON',
    example: 'https://example.com/drover',
    hint: 'Gets a signed POST for each event.',
  },
] as const;

const describeFormat = (format: string) => FORMATS.find(({ value }) => value === format);

export function Webhooks({ webhooks }: { webhooks: NotificationTarget[] }) {
  const [adding, setAdding] = useState(false);
  const add = { label: 'Add webhook', icon: Plus, denied: useDisconnected(), run: () => setAdding(true) };
  usePageCommands([add]);
  return (
    <Section
      title="Webhooks"
      action={
        <Button icon={add.icon} denied={add.denied} onClick={add.run}>
          {add.label}
        </Button>
      }
    >
      {webhooks.map((webhook) => (
        <TargetRow key={webhook.id} target={webhook} badge={describeFormat(webhook.format)?.label} />
      ))}
      {webhooks.length === 0 && (
        <p className="px-4 py-3 text-soft">
          Send your notifications to Slack, ntfy or a service of your own.
        </p>
      )}
      {adding && <AddWebhook onClose={() => setAdding(false)} />}
    </Section>
  );
}

function AddWebhook({ onClose }: { onClose(): void }) {
  const [format, setFormat] = useState<WebhookFormat>('slack');
  const [address, setAddress] = useState('');
  const [name, setName] = useState('');

  async function create(): Promise<string> {
    const added = await relayClient.notifications.addWebhook.mutate({
      format,
      address,
      name: name.trim() || undefined,
    });
    return added.secret;
  }

  return (
    <SecretModal
      title="Add webhook"
      verb="Add"
      create={create}
      done={{
        title: 'Signing secret',
        description:
          'With it, a receiver can check that a request came from this relay. Slack and ntfy do not need it. It is shown only now.',
      }}
      onClose={onClose}
    >
      <div>
        <Segmented label="Format" value={format} options={FORMATS} onChange={setFormat} />
      </div>
      <Field label="Address" hint={describeFormat(format)?.hint}>
        {(control) => (
          <Input
            {...control}
            {...VERBATIM}
            required
            inputMode="url"
            placeholder={describeFormat(format)?.example}
            value={address}
            onChange={(event) => setAddress(event.target.value)}
          />
        )}
      </Field>
      <Field label="Name" optional>
        {(control) => (
          <Input
            {...control}
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
      </Field>
    </SecretModal>
  );
}
