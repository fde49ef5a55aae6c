import type { ConfigurationIssue, SavedConfiguration } from '@drover/schemas/configuration';
import { reasonOf } from '@drover/schemas/errors';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { toast } from 'sonner';
import { useDenial } from '../account/account';
import { Button } from '../ui/button';
import { Field, Select } from '../ui/field';
import { Notice } from '../ui/notice';
import { SkeletonRows } from '../ui/skeleton';
import { checkDraft, type Draft, draftOf } from './draft';
import { Issues, issuesBeside, issuesIn } from './form/issues';
import { shapeOf } from './form/shape';
import { IDENTITY_POINTERS, IdentityFields } from './identity-fields';
import { SecretRefs } from './secret-refs';
import { SettingsFields } from './settings-fields';
import { type KnownAdapter, useManifest } from './use-adapters';
import { useEditDenial } from './use-configurations';
import { Unchecked, useSave } from './use-save';

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="border-t pt-6">
      <div className="relative flex flex-col gap-4">
        <h3 className="text-base font-semibold">{title}</h3>
        {children}
      </div>
    </section>
  );
}

interface ConfigurationFormProps {
  start: Draft;
  /** The relay's latest version of what is being edited. */
  saved: SavedConfiguration | undefined;
  adapters: KnownAdapter[];
  onClose(): void;
}

export function ConfigurationForm({ start, saved, adapters, onClose }: ConfigurationFormProps) {
  const [draft, setDraft] = useState(start);
  const [revision, setRevision] = useState(saved?.revision ?? 0);
  const [issues, setIssues] = useState<ConfigurationIssue[]>([]);
  const [wantedVersion, setWantedVersion] = useState('');
  const isReadOnly = Boolean(useDenial('configurations.save'));
  const denied = useEditDenial();
  const save = useSave();
  const form = useRef<HTMLFormElement>(null);

  const versions = adapters.find(({ id }) => id === draft.adapterId)?.versions ?? new Map<string, never>();
  const newestFirst = [...versions.keys()].sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const version = versions.has(wantedVersion) ? wantedVersion : newestFirst[0];
  const { described, isLoading } = useManifest(draft.adapterId, version, versions.get(version ?? '') ?? []);
  const shape = useMemo(() => described && shapeOf(described.manifest.configuration_schema), [described]);

  useEffect(() => {
    if (issues.length === 0) return;
    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus({ preventScroll: true });
    form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [issues]);

  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const at = (pointer: string) => ({ pointer, issues: issuesIn(issues, pointer) });

  function submit({ checked = true, over = revision } = {}): void {
    if (denied || save.isPending || isLoading) return;
    save.reset();
    const { configuration, issues: found } = checkDraft(draft, shape);
    setIssues(found);
    if (!configuration) return;
    const onSuccess = (refused: ConfigurationIssue[]) => {
      setIssues(refused);
      if (refused.length > 0) return;
      toast(`Saved “${configuration.display_name}”.`);
      onClose();
    };
    save.mutate(
      { configuration, revision: over, checkOn: checked ? described?.machine : undefined },
      { onSuccess },
    );
  }

  const isOvertaken = revision > 0 && saved?.revision !== revision && !save.isPending;
  return (
    <form
      ref={form}
      aria-label="Provider configuration"
      className="flex flex-col gap-6 wrap-anywhere **:aria-invalid:border-danger"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {isReadOnly && <Notice>{denied}</Notice>}
      <fieldset disabled={isReadOnly} className="flex min-w-0 flex-col gap-6">
        <IdentityFields
          draft={draft}
          adapters={adapters}
          isSaved={revision > 0}
          issues={issues}
          onChange={change}
        />
        {draft.adapterId && (
          <Part title="Settings">
            {described?.manifest.description && <p className="text-soft">{described.manifest.description}</p>}
            {newestFirst.length > 1 && (
              <Field
                label="Adapter version"
                hint="Machines have different versions. This one draws the form and checks it."
              >
                {(control) => (
                  <Select
                    {...control}
                    value={version}
                    onChange={({ target }) => setWantedVersion(target.value)}
                  >
                    {newestFirst.map((each) => (
                      <option key={each}>{each}</option>
                    ))}
                  </Select>
                )}
              </Field>
            )}
            {!described && !isLoading && (
              <Notice>
                No online machine has this adapter loaded, so there is no form for it. Each machine checks the
                settings when it gets them.
              </Notice>
            )}
            {isLoading ? (
              <SkeletonRows rows={2} />
            ) : (
              <SettingsFields
                shape={shape}
                value={draft.settings}
                {...at('/settings')}
                onChange={(settings) => change({ settings })}
                onIssues={setIssues}
              />
            )}
          </Part>
        )}
        {draft.adapterId && (
          <Part title="Secrets">
            <SecretRefs
              adapterId={draft.adapterId}
              rows={draft.secrets}
              {...at('/secret_refs')}
              onChange={(secrets) => change({ secrets })}
            />
          </Part>
        )}
      </fieldset>
      <Issues pointer="" issues={issuesBeside(issues, [...IDENTITY_POINTERS, '/settings', '/secret_refs'])} />
      {isOvertaken ? (
        <Notice
          tone="danger"
          title={
            saved
              ? `${saved.updatedBy} has changed this configuration since you opened it`
              : 'This configuration has been removed'
          }
        >
          <div className="mt-2 flex flex-wrap gap-2">
            {saved && (
              <Button
                size="small"
                onClick={() => {
                  setDraft(draftOf(saved.configuration));
                  setRevision(saved.revision);
                  setIssues([]);
                  save.reset();
                }}
              >
                Load their version
              </Button>
            )}
            <Button size="small" denied={denied} onClick={() => submit({ over: saved?.revision ?? 0 })}>
              {saved ? 'Save mine over it' : 'Save it again'}
            </Button>
          </div>
        </Notice>
      ) : (
        save.error && <SaveError error={save.error} saveUnchecked={() => submit({ checked: false })} />
      )}
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{isReadOnly ? 'Back' : 'Cancel'}</Button>
        {!isReadOnly && (
          <Button type="submit" variant="primary" denied={denied} busy={save.isPending || isLoading}>
            Save configuration
          </Button>
        )}
      </div>
    </form>
  );
}

function SaveError({ error, saveUnchecked }: { error: Error; saveUnchecked(): void }) {
  if (!(error instanceof Unchecked)) return <Notice tone="danger">{reasonOf(error).message}</Notice>;
  return (
    <Notice tone="danger">
      <p>{error.message}</p>
      <Button size="small" className="mt-2" onClick={saveUnchecked}>
        Save without that check
      </Button>
    </Notice>
  );
}
