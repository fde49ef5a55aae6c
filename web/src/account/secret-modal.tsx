import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button';
import { CommandLine } from '../ui/command-line';
import { Field, Select } from '../ui/field';
import { ActionModal, Modal } from '../ui/modal';
import { plural } from '../ui/plural';

interface SecretModalProps {
  title: string;
  description?: string;
  verb: string;
  denied?: string;
  /** Resolves to what is shown once. */
  create(): Promise<string>;
  done: { title: string; description: ReactNode };
  onClose(): void;
  children: ReactNode;
}

/** A form that makes a link or a key, and then shows it for the only time. */
export function SecretModal({ create, done, onClose, ...form }: SecretModalProps) {
  const [secret, setSecret] = useState<string>();
  if (!secret) return <ActionModal {...form} run={create} onResult={setSecret} onClose={onClose} />;
  return (
    <Modal {...done} irreplaceable onClose={onClose}>
      <CommandLine command={secret} testId="secret" />
      <div className="mt-4 flex justify-end">
        <Button onClick={onClose}>Done</Button>
      </div>
    </Modal>
  );
}

/** Zero days is for ever. */
export function LifetimeField(props: { choices: number[]; days: number; onChange(days: number): void }) {
  return (
    <Field label="Expires">
      {(control) => (
        <Select
          {...control}
          value={props.days}
          onChange={(event) => props.onChange(Number(event.target.value))}
        >
          {props.choices.map((days) => (
            <option key={days} value={days}>
              {days ? `In ${plural(days, 'day')}` : 'Never'}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
