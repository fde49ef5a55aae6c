import { pointerTo } from '@drover/schemas/keys/pointer';
import { isRecord } from '@drover/schemas/record';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button, IconButton } from '../../ui/button';
import { Switch } from '../../ui/switch';
import { ChoiceControl, JsonControl, NumberControl, TextControl } from './controls';
import { CheckedField, Issues, issuesBeside, issuesIn, type Placed } from './issues';
import { JSON_SHAPE, labelOf, own, type Shape, type ShapeOf } from './shape';
import { blankOf, fits, type Typed } from './values';

const UNKNOWN: Shape = {
  ...JSON_SHAPE,
  description: 'The adapter’s schema does not list this key. Empty the field to remove it.',
};

interface ValueProps<S extends Shape = Shape> extends Placed {
  shape: S;
  value: unknown;
  onChange(value: unknown): void;
}

interface FieldProps<S extends Shape = Shape> extends ValueProps<S> {
  label: string;
  required: boolean;
}

/** The fields of an object, and then any keys that it has besides. */
export function GroupFields({ shape, value, pointer, issues, onChange }: ValueProps<ShapeOf<'group'>>) {
  const record = isRecord(value) ? value : {};
  const others = Object.keys(record)
    .filter((key) => !shape.properties.some((property) => property.key === key))
    .map((key) => ({ key, shape: { ...UNKNOWN, title: key }, required: false }));
  const fields = [...shape.properties, ...others].map((each) => ({
    ...each,
    at: pointerTo(pointer, each.key),
  }));
  return (
    <>
      {fields.map((field) => (
        <SchemaField
          key={field.key}
          label={labelOf(field)}
          shape={field.shape}
          required={field.required}
          value={own(record, field.key)}
          pointer={field.at}
          issues={issuesIn(issues, field.at)}
          onChange={(next) => onChange({ ...record, [field.key]: next })}
        />
      ))}
      <Issues
        pointer={pointer}
        issues={issuesBeside(
          issues,
          fields.map(({ at }) => at),
        )}
      />
    </>
  );
}

function ListFields({ shape, label, value, pointer, issues, onChange }: FieldProps<ShapeOf<'list'>>) {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const pointers = items.map((_, index) => pointerTo(pointer, index));
  return (
    <>
      {pointers.map((at, index) => (
        <div key={at} className="relative">
          <SchemaField
            label={`${label} ${index + 1}`}
            shape={shape.item}
            required
            value={items[index]}
            pointer={at}
            issues={issuesIn(issues, at)}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <IconButton
            label={`Remove ${label} ${index + 1}`}
            icon={X}
            size="smallIcon"
            className="absolute -top-0.5 right-0 pointer-coarse:-top-2"
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Issues pointer={pointer} issues={issuesBeside(issues, pointers)} />
      <Button
        size="small"
        icon={Plus}
        aria-label={`Add to ${label}`}
        className="self-start"
        onClick={() => onChange([...items, blankOf(shape.item)])}
      >
        Add
      </Button>
    </>
  );
}

function Nested({ label, shape, required, value, onChange, children }: FieldProps & { children: ReactNode }) {
  const id = useId();
  const verb = shape.default === undefined || shape.default === null ? 'Clear' : 'Reset';
  return (
    <fieldset aria-labelledby={id} className="min-w-0">
      <div className="flex items-baseline gap-2">
        <span id={id} className="font-medium">
          {label}
        </span>
        {!required && <span className="text-xs text-faint">Optional</span>}
        {!required && value !== undefined && (
          <Button
            variant="ghost"
            size="small"
            aria-label={`${verb} ${label}`}
            className="-my-1 ml-auto"
            onClick={() => onChange(undefined)}
          >
            {verb}
          </Button>
        )}
      </div>
      {shape.description && <p className="text-xs text-faint">{shape.description}</p>}
      <div className="mt-2 flex flex-col gap-4 border-l-2 pl-3 sm:pl-4">{children}</div>
    </fieldset>
  );
}

function GroupField(props: FieldProps<ShapeOf<'group'>>) {
  const { shape, label, required, value, onChange } = props;
  const shown = value ?? shape.default ?? (required && !shape.nullable ? {} : undefined);
  return (
    <Nested {...props}>
      {shown ? (
        <GroupFields {...props} value={shown} />
      ) : (
        <>
          <Issues {...props} />
          <Button
            size="small"
            icon={Plus}
            aria-label={`Set ${label}`}
            className="self-start"
            onClick={() => onChange({})}
          >
            Set
          </Button>
        </>
      )}
    </Nested>
  );
}

function hintOf(shape: Shape): string | undefined {
  const bounds =
    shape.kind === 'number'
      ? [
          shape.integer && 'a whole number',
          shape.minimum !== undefined && `at least ${shape.minimum}`,
          shape.maximum !== undefined && `at most ${shape.maximum}`,
        ]
      : [shape.kind === 'text' && shape.maxLength !== undefined && `at most ${shape.maxLength} characters`];
  const limits = bounds.filter(Boolean).join(', ');
  const sentence = limits && `${limits.charAt(0).toUpperCase()}${limits.slice(1)}.`;
  return [shape.description, sentence].filter(Boolean).join(' ') || undefined;
}

function ValueField(props: FieldProps) {
  const { label, required, value, pointer, issues, onChange } = props;
  // A value that the schema no longer allows is shown as it is, so that saving cannot lose it unseen.
  const shape: Shape = fits(props.shape, value) ? props.shape : { ...props.shape, kind: 'json' };
  if (shape.kind === 'group') return <GroupField {...props} shape={shape} />;
  if (shape.kind === 'list') {
    return (
      <Nested {...props}>
        <ListFields {...props} shape={shape} value={value ?? shape.default} />
      </Nested>
    );
  }
  if (shape.kind === 'switch') {
    return (
      <div className="flex items-center gap-3">
        <Switch label={label} checked={(value ?? shape.default) === true} onChange={onChange} />
        <div className="min-w-0">
          <p className="font-medium">{label}</p>
          <p className="text-xs text-faint">{shape.description}</p>
          <Issues pointer={pointer} issues={issues} />
        </div>
      </div>
    );
  }
  return (
    <CheckedField
      label={label}
      hint={hintOf(shape)}
      optional={!required || shape.nullable}
      pointer={pointer}
      issues={issues}
    >
      {(control) => {
        const common = { control, value, onChange };
        if (shape.kind === 'text') return <TextControl shape={shape} {...common} />;
        if (shape.kind === 'number') return <NumberControl shape={shape} {...common} />;
        if (shape.kind === 'choice') return <ChoiceControl shape={shape} {...common} />;
        const onType = (typed: Typed) => onChange(typed.text ? typed : undefined);
        return <JsonControl shape={shape} {...common} onChange={onType} />;
      }}
    </CheckedField>
  );
}

/** An empty field means the default, so null needs a control of its own where the default is something else. */
function SchemaField(props: FieldProps) {
  const { shape, label, value, onChange } = props;
  const hasOtherDefault = shape.default !== undefined && shape.default !== null;
  if (!shape.nullable || !hasOtherDefault || shape.kind === 'json') return <ValueField {...props} />;
  return (
    <div className="flex flex-col gap-1.5">
      {value === null ? <p className="font-medium">{label}</p> : <ValueField {...props} />}
      <label className="flex cursor-pointer items-center gap-2 self-start text-xs text-soft">
        <input
          type="checkbox"
          aria-label={`No value for ${label}`}
          className="accent-accent-solid"
          checked={value === null}
          onChange={(event) => onChange(event.target.checked ? null : undefined)}
        />
        No value
      </label>
      {value === null && <Issues {...props} />}
    </div>
  );
}
