import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { Preset, PresetLaunch } from '@drover/schemas/preset';
import { BookmarkPlus, Save, Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'sonner';
import { useDenial } from '../account/account';
import { useUrlParam } from '../browser/url';
import { relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Button, IconButton } from '../ui/button';
import { Field, Input, Select } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { Elapsed } from '../ui/time';
import type { DraftLaunch } from './use-draft-launch';
import { usePresets } from './use-presets';

interface PresetBarProps {
  draft: DraftLaunch;
  disabled: boolean;
  onApplied(): void;
}

/** Fills the form from one of the team's presets, and saves the form as one. */
export function PresetBar({ draft, disabled, onApplied }: PresetBarProps) {
  const { data: presets, error } = usePresets();
  const [asked, setAsked] = useUrlParam('preset');
  // As it was when it was applied, so that saving cannot undo a teammate's later change.
  const [applied, setApplied] = useState<Preset>();
  const [replaced, setReplaced] = useState('');
  const [modal, setModal] = useState<'new' | 'update' | 'delete'>();
  const current = presets?.find(({ id }) => id === applied?.id);
  const denied = useDenial('presets.save');
  const unsavable = denied ?? (draft.asPreset ? undefined : 'Choose a provider for each launch first.');
  const onClose = () => setModal(undefined);

  function apply(id: string) {
    const preset = presets?.find((each) => each.id === id);
    setApplied(preset);
    if (!preset) return void (id && toast.error('That preset has been deleted.'));
    const { prompt } = draft.common;
    const isOwnText = prompt.trim() && !presets?.some(({ launch }) => launch.prompt === prompt);
    if (preset.launch.prompt && isOwnText) setReplaced(prompt);
    draft.apply(preset.launch);
    onApplied();
  }

  // It leaves the address, or a reload would undo the edits made since.
  const applyAsked = useEffectEvent(() => {
    if (!disabled) apply(asked);
    setAsked('');
  });
  useEffect(() => {
    if (asked && presets) applyAsked();
  }, [asked, presets]);

  const save = {
    label: 'Save as a preset',
    icon: BookmarkPlus,
    denied: unsavable,
    run: () => setModal('new'),
  };
  const update = {
    label: 'Update this preset',
    icon: Save,
    denied: unsavable,
    run: () => setModal('update'),
  };
  const remove = { label: 'Delete this preset', icon: Trash2, denied, run: () => setModal('delete') };
  usePageCommands(current ? [save, update, remove] : [save]);

  return (
    <div className="flex flex-col gap-2 border-b pb-5">
      <fieldset disabled={disabled} className="flex min-w-0 items-center gap-1">
        <Select
          aria-label="Preset"
          className="mr-1 min-w-0 flex-1 sm:max-w-80"
          disabled={!presets?.length}
          value={current?.id ?? ''}
          onChange={(event) => apply(event.target.value)}
        >
          <option value="">
            {presets
              ? presets[0]
                ? 'Start from a preset…'
                : 'No team presets yet'
              : error
                ? 'Presets are out of reach'
                : 'Loading presets…'}
          </option>
          {presets?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        {current &&
          [update, remove].map(({ run, ...button }) => (
            <IconButton key={button.label} {...button} onClick={run} />
          ))}
        <Button
          variant="ghost"
          icon={save.icon}
          denied={save.denied}
          className="ml-auto px-2!"
          onClick={save.run}
        >
          <span className={current && 'max-sm:sr-only'}>{save.label}</span>
        </Button>
      </fieldset>
      {current && (
        <p className="text-xs text-faint">
          Saved by {current.updatedBy}, <Elapsed since={current.updatedAt} ago />.
          {current.launch.targets.length === 0 && ' Choose where to run it.'}
        </p>
      )}
      {current && current.revision > (applied?.revision ?? 0) && !modal && (
        <Notice action={<Button onClick={() => apply(current.id)}>Apply again</Button>}>
          This preset has changed since you applied it.
        </Notice>
      )}
      {replaced && (
        <Notice
          action={
            <Button
              onClick={() => {
                draft.setPrompt(replaced);
                setReplaced('');
              }}
            >
              Restore it
            </Button>
          }
        >
          The preset’s prompt replaced the one that you had written.
        </Notice>
      )}
      {(modal === 'new' || modal === 'update') && draft.asPreset && (
        <SaveModal
          earlier={modal === 'update' ? applied : undefined}
          launch={draft.asPreset}
          onSaved={setApplied}
          onClose={onClose}
        />
      )}
      {modal === 'delete' && applied && (
        <ActionModal
          title={`Delete “${applied.name}”?`}
          description="The whole team loses this preset. Sessions that were launched from it go on."
          verb="Delete preset"
          destructive
          run={() => relayClient.presets.remove.mutate({ presetId: applied.id })}
          onClose={onClose}
        />
      )}
    </div>
  );
}

interface SaveModalProps {
  earlier: Preset | undefined;
  launch: PresetLaunch;
  onSaved(preset: Preset): void;
  onClose(): void;
}

function SaveModal({ earlier, launch, onSaved, onClose }: SaveModalProps) {
  const [presetId] = useState(earlier?.id ?? newId);
  const [name, setName] = useState(earlier?.name ?? launch.title?.slice(0, LIMITS.nameLength) ?? '');
  return (
    <ActionModal
      title={earlier ? `Update “${earlier.name}”` : 'Save as a preset'}
      description="It holds the form as it is now. The whole team can read its prompt and use it, but a private machine shows only to its owner."
      verb="Save"
      run={() =>
        relayClient.presets.save.mutate({ presetId, name, launch, revision: earlier?.revision }).then(onSaved)
      }
      onClose={onClose}
    >
      <Field label="Name">
        {(control) => (
          <Input
            {...control}
            required
            autoComplete="off"
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
      </Field>
    </ActionModal>
  );
}
