import { isRecord } from '@drover/schemas/record';
import { useState } from 'react';
import { Segmented } from '../ui/segmented';
import { JsonControl } from './form/controls';
import { GroupFields } from './form/fields';
import { CheckedField, type Placed } from './form/issues';
import { JSON_SHAPE, type Shape } from './form/shape';
import { invalid, settle, Typed } from './form/values';

const VIEWS = [
  { value: 'form', label: 'Form' },
  { value: 'json', label: 'JSON' },
] as const;

interface SettingsFieldsProps extends Placed {
  /** Absent while no machine can describe the adapter. */
  shape: Shape | undefined;
  value: unknown;
  onChange(value: unknown): void;
  onIssues(issues: Placed['issues']): void;
}

/** An adapter's settings, as a form where there is one to draw, and as JSON. */
export function SettingsFields({ shape, value, pointer, issues, onChange, onIssues }: SettingsFieldsProps) {
  const [wantsJson, setWantsJson] = useState(false);
  const group = shape?.kind === 'group' ? shape : undefined;
  const read = settle(undefined, value, pointer);
  const isForm = group && !wantsJson && !(value instanceof Typed);

  /** What cannot be read would be lost in the other view, so it has to be put right first. */
  function show(view: 'form' | 'json'): void {
    const unread = isRecord(read.json) ? read.issues : [invalid(pointer, 'Use an object, in { and }.')];
    onIssues(unread);
    if (unread.length > 0) return;
    onChange(read.json);
    setWantsJson(view === 'json');
  }

  return (
    <>
      {group && (
        <div className="absolute top-0 right-0 -mt-1.5">
          <Segmented label="Edit as" value={isForm ? 'form' : 'json'} options={VIEWS} onChange={show} />
        </div>
      )}
      {isForm ? (
        <>
          {group.properties.length === 0 && <p className="text-soft">This adapter has no settings.</p>}
          <GroupFields shape={group} value={value} pointer={pointer} issues={issues} onChange={onChange} />
        </>
      ) : (
        <CheckedField label="Settings as JSON" pointer={pointer} issues={issues}>
          {(control) => (
            <JsonControl
              shape={JSON_SHAPE}
              control={control}
              value={value instanceof Typed ? value : read.json}
              onChange={onChange}
            />
          )}
        </CheckedField>
      )}
    </>
  );
}
