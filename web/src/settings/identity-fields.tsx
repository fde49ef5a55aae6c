import type { ConfigurationIssue } from '@drover/schemas/configuration';
import { useState } from 'react';
import { Input, Select, VERBATIM } from '../ui/field';
import { type Draft, idOf } from './draft';
import { CheckedField, issuesIn } from './form/issues';
import type { KnownAdapter } from './use-adapters';

/** No adapter's id can be this. */
const ANOTHER = '*';

export const IDENTITY_POINTERS = ['/adapter_id', '/display_name', '/config_id'];

interface IdentityFieldsProps {
  draft: Draft;
  adapters: KnownAdapter[];
  /** Sessions refer to a saved configuration by its adapter and id, so those stay. */
  isSaved: boolean;
  issues: ConfigurationIssue[];
  onChange(changes: Partial<Draft>): void;
}

export function IdentityFields({ draft, adapters, isSaved, issues, onChange }: IdentityFieldsProps) {
  const isKnown = adapters.some(({ id }) => id === draft.adapterId);
  const [wantsAnother, setWantsAnother] = useState(false);
  const isTyped = wantsAnother || adapters.length === 0 || (draft.adapterId !== '' && !isKnown);
  const at = (pointer: string) => ({ pointer, issues: issuesIn(issues, pointer) });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {adapters.length > 0 && !(isSaved && isTyped) && (
        <CheckedField label="Adapter" {...at('/adapter_id')} {...(isTyped && { issues: [] })}>
          {(control) => (
            <Select
              {...control}
              disabled={isSaved}
              value={isTyped ? ANOTHER : draft.adapterId}
              onChange={({ target }) => {
                setWantsAnother(target.value === ANOTHER);
                onChange({ adapterId: target.value === ANOTHER ? '' : target.value });
              }}
            >
              <option value="" disabled>
                Choose an adapter
              </option>
              {adapters.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
              <option value={ANOTHER}>Another, by its id…</option>
            </Select>
          )}
        </CheckedField>
      )}
      {isTyped && (
        <CheckedField label="Adapter id" hint="As drover adapter list shows it." {...at('/adapter_id')}>
          {(control) => (
            <Input
              {...control}
              {...VERBATIM}
              disabled={isSaved}
              value={draft.adapterId}
              onChange={({ target }) => {
                setWantsAnother(true);
                onChange({ adapterId: target.value.trim().toLowerCase() });
              }}
            />
          )}
        </CheckedField>
      )}
      <div className="sm:col-start-1">
        <CheckedField label="Name" hint="What people pick in New session." {...at('/display_name')}>
          {(control) => (
            <Input
              {...control}
              autoComplete="off"
              value={draft.name}
              onChange={({ target }) => onChange({ name: target.value })}
            />
          )}
        </CheckedField>
      </div>
      <CheckedField label="Configuration id" hint="It cannot be changed later." {...at('/config_id')}>
        {(control) => (
          <Input
            {...control}
            {...VERBATIM}
            disabled={isSaved}
            value={idOf(draft)}
            onChange={({ target }) => onChange({ id: target.value.toLowerCase() })}
          />
        )}
      </CheckedField>
    </div>
  );
}
