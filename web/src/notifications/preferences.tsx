import type { NotificationPreferences } from '@drover/schemas/notifications';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { relayApi } from '../relay/clients';
import { useDisconnected } from '../relay/use-disconnected';
import { Section } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { Switch } from '../ui/switch';

const SWITCHES = [
  ['needsYou', 'A session needs you', 'A permission, a question or a sign-in that is not auto-approved.'],
  ['finished', 'A session finishes', 'Its turn ends, or its program exits cleanly.'],
  ['failed', 'A session fails', 'Its program crashes, or is lost with its machine.'],
  ['excerpts', 'Quote the agent', 'Adds the dialog or the last line, which may show commands and code.'],
] as const;

const SESSIONS = [
  { value: 'own', label: 'Mine' },
  { value: 'all', label: 'All' },
] as const;

function Row({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <div className="flex items-center justify-between gap-4 px-4 py-3">
      <div>
        <p className="font-medium">{title}</p>
        <p className="text-xs text-faint">{hint}</p>
      </div>
      {children}
    </div>
  );
}

export function Preferences({ saved }: { saved: NotificationPreferences }) {
  const save = useMutation(relayApi.notifications.setPreferences.mutationOptions());
  const denied = useDisconnected();
  return (
    <Section title="What you hear of in this team">
      <Row title="Sessions" hint="Yours, or all that you can see. Never one that you are looking at.">
        <Segmented
          label="Sessions"
          value={saved.sessions}
          options={SESSIONS}
          onChange={(sessions) => save.mutate({ sessions })}
        />
      </Row>
      {SWITCHES.map(([key, title, hint]) => (
        <Row key={key} title={title} hint={hint}>
          <Switch
            label={title}
            checked={saved[key]}
            busy={save.isPending && key in save.variables}
            denied={denied}
            onChange={(on) => save.mutate({ [key]: on })}
          />
        </Row>
      ))}
    </Section>
  );
}
