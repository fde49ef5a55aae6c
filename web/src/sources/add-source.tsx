import type { MachineView } from '@drover/schemas/machine';
import {
  defaultSourceName,
  GitRef,
  isIndexUrl,
  MachineLabel,
  SourceName,
  type SourceTarget,
  SourceUrl,
} from '@drover/schemas/source';
import { useRouter } from 'next/navigation';
import { type ComponentProps, useId, useRef, useState } from 'react';
import { denial, useAccount } from '../account/account';
import { routes } from '../browser/routes';
import { useMachines } from '../fleet/store';
import { labelsOf } from '../machines/labels';
import { relayClient } from '../relay/clients';
import { Field, Input, VERBATIM } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { Picker } from '../ui/picker';
import { Segmented } from '../ui/segmented';
import { someNames } from '../ui/some-names';
import { TARGETS } from './describe';

/** Why this person may add a source neither for the team nor for any machine. */
export function useAddDenial(): string | undefined {
  const account = useAccount();
  const hasOwn = useMachines().some((machine) => !denial(account, 'sources.add', machine));
  return hasOwn ? undefined : denial(account, 'sources.add');
}

interface Validator {
  safeParse(text: string): { error?: { issues: { message: string }[] } };
}

function faultIn(validator: Validator, text: string): string | undefined {
  return text.trim() ? validator.safeParse(text).error?.issues[0]?.message : undefined;
}

interface CheckedFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  fault: string | undefined;
  onChange(text: string): void;
}

function CheckedField({ label, hint, fault, onChange, ...input }: CheckedFieldProps) {
  return (
    <Field
      label={label}
      optional={!input.required}
      hint={
        <span aria-live="polite" className={fault && 'text-danger'}>
          {fault ? `${fault}.` : hint}
        </span>
      }
    >
      {(control) => (
        <Input
          {...control}
          {...VERBATIM}
          {...input}
          aria-invalid={Boolean(fault)}
          className="aria-invalid:border-danger aria-invalid:ring-danger/15"
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

function reachOf(label: string, machines: MachineView[]): string {
  const names = machines
    .filter(({ labels }) => labels.includes(label.trim().toLowerCase()))
    .map(({ name }) => name);
  if (names.length > 0) return `For ${someNames(names)}, and any machine that gets this label later.`;
  return `${label ? 'No machine has this label yet. ' : ''}Set a machine’s labels on its Overview.`;
}

export function AddSource({ machine, onClose }: { machine?: MachineView; onClose(): void }) {
  const router = useRouter();
  const account = useAccount();
  const machines = useMachines();
  const labelList = useId();
  const added = useRef(false);
  const manageable = machines.filter((each) => !denial(account, 'sources.add', each));
  const notForTeam = denial(account, 'sources.add');
  const [kind, setKind] = useState<SourceTarget['kind']>(machine || notForTeam ? 'machine' : 'team');
  const [machineId, setMachineId] = useState((machine ?? manageable[0])?.id ?? '');
  const [typed, setTyped] = useState({ url: '', name: '', ref: '', label: '' });
  const { url, name, label } = typed;
  const isIndex = isIndexUrl(url.trim());
  const ref = isIndex ? '' : typed.ref;
  const faults = {
    url: faultIn(SourceUrl, url),
    name: faultIn(SourceName, name),
    ref: faultIn(GitRef, ref),
    label: kind === 'label' ? faultIn(MachineLabel, label) : undefined,
  };
  const field = (key: keyof typeof typed) => ({
    value: typed[key],
    fault: faults[key],
    onChange: (text: string) => setTyped({ ...typed, [key]: text }),
  });
  const targetDenied = kind === 'machine' ? (machineId ? undefined : 'Add a machine first.') : notForTeam;

  async function add() {
    const target = { team: {}, label: { label }, machine: { machineId } }[kind];
    const { sourceId } = await relayClient.sources.add.mutate({
      url,
      ref,
      name: name.trim() || undefined,
      ...target,
    });
    // Closing edits the address, which would cancel a navigation that was still under way.
    onClose();
    router.push(routes.source(sourceId));
    added.current = true;
  }

  return (
    <ActionModal
      wide
      title={machine ? `Add a source for ${machine.name}` : 'Add a source'}
      description="A machine fetches it for you to review. Nothing in it runs until you approve."
      verb="Fetch and review"
      denied={
        targetDenied ?? (Object.values(faults).some(Boolean) ? 'Correct the marked field first.' : undefined)
      }
      run={add}
      onClose={() => added.current || onClose()}
    >
      <CheckedField
        label="Repository URL"
        required
        inputMode="url"
        placeholder="https://git.example.com/team/providers.git"
        hint="https, ssh or file, with each machine’s own git credentials. A URL ending in .json is an ACP registry index."
        {...field('url')}
      />
      <div className="grid items-start gap-x-4 gap-y-3 sm:grid-cols-2">
        {!isIndex && (
          <CheckedField label="Branch, tag or commit" placeholder="Default branch" {...field('ref')} />
        )}
        <CheckedField
          label="Name"
          placeholder={url.trim() && !faults.url ? defaultSourceName(url.trim()) : 'From the URL'}
          {...field('name')}
        />
      </div>
      {!machine && (
        <div className="flex flex-col items-start gap-1.5">
          <span className="font-medium">For</span>
          <Segmented label="For" value={kind} options={Object.values(TARGETS)} onChange={setKind} />
          <p className="text-xs text-faint empty:hidden">
            {targetDenied ??
              (kind === 'team' &&
                'Every machine, now and later. A private one waits for its owner’s consent.')}
          </p>
        </div>
      )}
      {kind === 'label' && (
        <CheckedField
          label="Label"
          required
          list={labelList}
          hint={reachOf(label, machines)}
          {...field('label')}
        />
      )}
      <datalist id={labelList}>
        {labelsOf(machines).map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      {kind === 'machine' && !machine && machineId && (
        <Picker
          aria-label="Machine"
          what="machine"
          choices={manageable.map(({ id, name, online }) => ({
            value: id,
            label: online ? name : `${name} (offline)`,
          }))}
          value={machineId}
          onChange={setMachineId}
        />
      )}
    </ActionModal>
  );
}
