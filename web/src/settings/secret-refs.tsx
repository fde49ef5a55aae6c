import { Identifier } from '@drover/schemas/adapter';
import { SecretRef } from '@drover/schemas/configuration';
import { pointerOf } from '@drover/schemas/keys/pointer';
import { Plus, X } from 'lucide-react';
import { Button, IconButton } from '../ui/button';
import { CommandLine } from '../ui/command-line';
import { Input, VERBATIM } from '../ui/field';
import { type SecretRow, secretRow } from './draft';
import { CheckedField, Issues, issuesBeside, issuesIn, type Placed } from './form/issues';

interface SecretRefsProps extends Placed {
  adapterId: string;
  rows: SecretRow[];
  onChange(rows: SecretRow[]): void;
}

const pointerOfRow = ({ name }: SecretRow) => pointerOf(['secret_refs', name.trim()]);

/** Only words that passed their patterns go into a command that someone will paste into a shell. */
function commandFor(ref: string, adapterId: string): string | undefined {
  const isSafe = SecretRef.safeParse(ref).success && Identifier.safeParse(adapterId).success;
  return isSafe ? `drover secret set ${ref} --adapter ${adapterId}` : undefined;
}

export function SecretRefs({ adapterId, rows, pointer, issues, onChange }: SecretRefsProps) {
  return (
    <>
      <p className="text-soft">
        Never type a secret here. Give the name that the adapter asks for and a reference, then set the value
        on each machine with <code className="text-xs">drover secret set</code>. It stays on that machine.
      </p>
      {rows.map((row, index) => {
        const change = (changes: Partial<SecretRow>) => onChange(rows.with(index, { ...row, ...changes }));
        const at = pointerOfRow(row);
        const command = commandFor(row.ref.trim(), adapterId);
        return (
          <fieldset
            key={row.key}
            aria-label={`Secret ${index + 1}`}
            className="relative flex min-w-0 flex-col gap-3 rounded-lg border p-3"
          >
            <div className="grid gap-3 sm:grid-cols-2">
              <CheckedField label="Secret name" pointer={at} issues={[]}>
                {(control) => (
                  <Input
                    {...control}
                    {...VERBATIM}
                    placeholder="api_key"
                    value={row.name}
                    onChange={({ target }) => change({ name: target.value })}
                  />
                )}
              </CheckedField>
              <CheckedField label="Reference" pointer={at} issues={issuesIn(issues, at)}>
                {(control) => (
                  <Input
                    {...control}
                    {...VERBATIM}
                    placeholder="team/api-key"
                    value={row.ref}
                    onChange={({ target }) => change({ ref: target.value })}
                  />
                )}
              </CheckedField>
            </div>
            {command && <CommandLine command={command} testId="secret-command" />}
            <IconButton
              label={`Remove secret ${index + 1}`}
              icon={X}
              size="smallIcon"
              className="absolute top-2 right-2 pointer-coarse:top-1"
              onClick={() => onChange(rows.toSpliced(index, 1))}
            />
          </fieldset>
        );
      })}
      <Issues pointer={pointer} issues={issuesBeside(issues, rows.map(pointerOfRow))} />
      <Button icon={Plus} className="self-start" onClick={() => onChange([...rows, secretRow()])}>
        Add secret
      </Button>
    </>
  );
}
