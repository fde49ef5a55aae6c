import { LIMITS } from '@drover/schemas/limits';
import type { MachineView } from '@drover/schemas/machine';
import { Clock, Play } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { useAccount, useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { isApple, isEnter } from '../browser/shortcuts';
import { useUrlParam } from '../browser/url';
import { useDraft } from '../messages/draft';
import { useProviders } from '../providers/use-providers';
import { Kbd } from '../ui/badge';
import { Button } from '../ui/button';
import { CONTROL, Field, Input, Select } from '../ui/field';
import { Notice } from '../ui/notice';
import { SkeletonRows } from '../ui/skeleton';
import { type LaunchChoice, lastChoices, lastMachines, offersOf, pickProvider } from './choice';
import { FolderPicker } from './folder-picker';
import { ProviderPicker } from './provider-picker';
import { SuggestionField } from './suggestion-field';
import { useLaunch } from './use-launch';

/** Everything about a launch but the machine. */
export function LaunchForm({ machine }: { machine: MachineView }) {
  const { user } = useAccount();
  const denied = useDenial('sessions.start', machine);
  const { data: listing, error } = useProviders(machine.id);
  const launch = useLaunch(machine.id);
  const [askedProvider] = useUrlParam('provider');
  const [askedFolder] = useUrlParam('folder');
  const [last] = useState(() => lastChoices(user.id).get(machine.id) ?? {});
  const [chosen, setChosen] = useState<LaunchChoice>({});
  const [record, setRecord] = useState('');
  const [prompt, setPrompt] = useDraft('new');
  const [title, setTitle] = useDraft('new-title');

  const provider = pickProvider(listing?.providers ?? [], {
    asked: chosen.provider ?? askedProvider,
    last: last.provider,
  });
  const folder = chosen.folder ?? (askedFolder || last.folder) ?? '';
  // A model's name means nothing to another provider.
  const { model, thinkingLevel } = { ...(provider?.type === last.provider && last), ...chosen };
  const choose = (change: LaunchChoice) => setChosen({ ...chosen, ...change });
  const notReady = provider ? provider.unavailable?.message : 'Choose a provider that is ready.';

  const offers = offersOf(provider);
  const recordable = provider?.category === 'cli';

  async function start() {
    if (!provider || notReady || denied || launch.busy) return;
    const started = await launch.start({
      provider: provider.type,
      cwd: folder || undefined,
      title: title.trim() || undefined,
      prompt: offers.prompt && prompt.trim() ? prompt : undefined,
      model: (offers.models && model?.trim()) || undefined,
      thinkingLevel: (offers.thinkingLevels && thinkingLevel?.trim()) || undefined,
      record: recordable && record ? record === 'yes' : undefined,
    });
    if (!started) return;
    lastMachines.set(user.id, machine.id);
    lastChoices(user.id).set(machine.id, { provider: provider.type, folder, model, thinkingLevel });
    setPrompt('');
    setTitle('');
  }

  return (
    <form
      className="flex flex-col gap-6"
      onSubmit={(event) => {
        event.preventDefault();
        void start();
      }}
      onKeyDown={(event) => {
        if (!isEnter(event.nativeEvent) || !(event.metaKey || event.ctrlKey)) return;
        event.preventDefault();
        void start();
      }}
    >
      <fieldset disabled={launch.busy} className="flex min-w-0 flex-col gap-6">
        <fieldset className="relative min-w-0">
          <legend className="mb-1.5 font-medium">Provider</legend>
          <Link
            href={routes.machine(machine.id, 'providers')}
            prefetch={false}
            className="absolute -top-6.5 right-0 text-xs leading-5 text-faint hover:text-ink"
          >
            Manage
          </Link>
          {listing ? (
            <ProviderPicker
              machine={machine}
              listing={listing}
              value={provider?.type}
              onChange={(type) => setChosen(({ folder }) => ({ folder, provider: type }))}
            />
          ) : error ? (
            <Notice>{error.message}</Notice>
          ) : (
            <SkeletonRows rows={2} />
          )}
          {listing?.providers.length === 0 && (
            <Notice>This machine has no providers. Add one under “Manage”.</Notice>
          )}
        </fieldset>
        <FolderPicker machineId={machine.id} value={folder} onChange={(path) => choose({ folder: path })} />
        {offers.prompt && (
          <Field label="First prompt" optional>
            {(control) => (
              <textarea
                {...control}
                rows={4}
                placeholder="Sent once the program is ready for it"
                className={`${CONTROL} field-sizing-content max-h-80 min-h-24 px-2.5 py-2`}
                value={prompt}
                onChange={(event) => setPrompt(event.target.value)}
              />
            )}
          </Field>
        )}
        <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">
          <Field label="Title" optional>
            {(control) => (
              <Input
                {...control}
                autoComplete="off"
                maxLength={LIMITS.titleLength}
                value={title}
                onChange={(event) => setTitle(event.target.value)}
              />
            )}
          </Field>
          <SuggestionField
            label="Model"
            suggestions={offers.models}
            value={model}
            onChange={(value) => choose({ model: value })}
          />
          <SuggestionField
            label="Thinking level"
            suggestions={offers.thinkingLevels}
            value={thinkingLevel}
            onChange={(value) => choose({ thinkingLevel: value })}
          />
        </div>
        {recordable && (
          <Field
            label="Record the terminal"
            hint="The recording stays on the machine, and can be played back here."
          >
            {(control) => (
              <Select
                {...control}
                className="sm:max-w-64"
                value={record}
                onChange={(event) => setRecord(event.target.value)}
              >
                <option value="">As the machine is configured</option>
                <option value="yes">Record</option>
                <option value="no">Do not record</option>
              </Select>
            )}
          </Field>
        )}
      </fieldset>
      <div className="sticky bottom-0 -mx-1 -my-3 flex flex-col gap-3 bg-surface px-1 py-3">
        {launch.refusal && <Notice tone="danger">{launch.refusal.message}</Notice>}
        {launch.waitingFor && (
          <Notice
            icon={Clock}
            title={`Waiting for ${machine.name}`}
            action={<Button onClick={launch.giveUp}>Cancel</Button>}
          >
            The launch is not confirmed yet. It is repeated while this page is open, and cannot start twice.
          </Notice>
        )}
        <div className="flex items-center justify-end gap-3">
          <Kbd>{isApple() ? '⌘ Enter' : 'Ctrl Enter'}</Kbd>
          <Button
            type="submit"
            variant="primary"
            size="large"
            icon={Play}
            className="max-sm:flex-1"
            denied={denied ?? notReady}
            busy={launch.busy}
          >
            Start session
          </Button>
        </div>
      </div>
    </form>
  );
}
