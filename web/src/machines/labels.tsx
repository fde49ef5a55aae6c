import type { MachineView } from '@drover/schemas/machine';
import { useMemo, useState } from 'react';
import { useUrlParam } from '../browser/url';
import { relayClient } from '../relay/clients';
import { Field, Input, VERBATIM } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { UrlFilter } from '../ui/url-filter';

export function labelsOf(machines: MachineView[]): string[] {
  return [...new Set(machines.flatMap(({ labels }) => labels))].sort();
}

/** The machines that have the address's `label`, or all without one. */
export function useLabelled(machines: MachineView[]): MachineView[] {
  const [label] = useUrlParam('label');
  return useMemo(() => machines.filter(({ labels }) => !label || labels.includes(label)), [machines, label]);
}

/** Edits the address's `label`. */
export function LabelFilter({ machines }: { machines: MachineView[] }) {
  const [label] = useUrlParam('label');
  const labels = [...new Set([...labelsOf(machines), label])].filter(Boolean);
  if (labels.length === 0) return null;
  return <UrlFilter param="label" what="label" value={label} choices={labels.map((each) => [each, each])} />;
}

export function LabelsModal({ machine, onClose }: { machine: MachineView; onClose(): void }) {
  const [text, setText] = useState(machine.labels.join(', '));
  const labels = text.split(',').filter((label) => label.trim());
  return (
    <ActionModal
      title={`Labels of ${machine.name}`}
      description="The machine gets the sources that are for its labels, and loses those of a label that you take away."
      verb="Save"
      run={() => relayClient.machines.setLabels.mutate({ machineId: machine.id, labels })}
      onClose={onClose}
    >
      <Field label="Labels" hint="Separate them with commas.">
        {(control) => (
          <Input
            {...control}
            {...VERBATIM}
            placeholder="ci, gpu"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
    </ActionModal>
  );
}
