import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../ui/button';
import { CommandLine } from '../ui/command-line';
import { Field, Select } from '../ui/field';
import { ActionModal, Modal } from '../ui/modal';
import { plural } from '../ui/plural';

interface SecretModalProps {
  title: string;
  description: string;
  verb: string;
  denied: string | undefined;
  /** Resolves to what is shown once. */
  create(): Promise<string>;
  done: { title: string; description: ReactNode };
  onClose(): void;
  children: ReactNode;
}

export function ShownOnce({
  secret,
  ...modal
}: SecretModalProps['done'] & { secret: string; onClose(): void }) {
  return (
    <Modal {...modal}>
      <CommandLine command={secret} testId="secret" />
      <div className="mt-4 flex justify-end">
        <Button onClick={modal.onClose}>Done</Button>
      </div>
    </Modal>
  );
}

/** A form that makes a link or a key, and then shows it for the only time. */
export function SecretModal({ create, done, onClose, ...form }: SecretModalProps) {
  const made = useRef<string>(undefined);
  const [secret, setSecret] = useState<string>();
  if (secret) return <ShownOnce {...done} secret={secret} onClose={onClose} />;
  return (
    <ActionModal
      {...form}
      run={async () => {
        made.current = await create();
      }}
      onClose={() => (made.current ? setSecret(made.current) : onClose())}
    />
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
