import clsx from 'clsx';
import { isEnter } from '../../browser/shortcuts';
import { CONTROL, Input, Select, VERBATIM } from '../../ui/field';
import type { Control } from './issues';
import type { Shape, ShapeOf } from './shape';
import { asJson, Typed } from './values';

const MAX_ROWS = 16;

interface ControlProps<S extends Shape> {
  shape: S;
  control: Control;
  value: unknown;
  /** `undefined` leaves the value to the adapter. */
  onChange(value: unknown): void;
}

const rowsFor = (text: string, least: number) => Math.min(MAX_ROWS, Math.max(least, text.split('\n').length));
const placeholderOf = ({ default: usual }: Shape) => (usual === null ? 'None' : String(usual ?? ''));

/** A text area, since an input would silently drop the line breaks of a prompt. */
export function TextControl({ shape, control, value, onChange }: ControlProps<ShapeOf<'text'>>) {
  const text = typeof value === 'string' ? value : '';
  return (
    <textarea
      {...control}
      {...VERBATIM}
      rows={rowsFor(text, 1)}
      placeholder={value === '' ? '' : placeholderOf(shape)}
      value={text}
      onChange={(event) => onChange(event.target.value || undefined)}
      onKeyDown={(event) => {
        if (!isEnter(event.nativeEvent) || event.shiftKey) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
      className={clsx(CONTROL, 'max-h-80 min-h-8 resize-none px-2.5 py-1.25 field-sizing-content')}
    />
  );
}

export function NumberControl({ shape, control, value, onChange }: ControlProps<ShapeOf<'number'>>) {
  // A phone's number pads have no minus sign.
  const hasPad = shape.minimum !== undefined && shape.minimum >= 0;
  return (
    <Input
      {...control}
      {...VERBATIM}
      inputMode={hasPad && shape.integer ? 'numeric' : undefined}
      placeholder={placeholderOf(shape)}
      value={value instanceof Typed ? value.text : String(value ?? '')}
      onChange={({ target }) => onChange(target.value ? new Typed('number', target.value) : undefined)}
      className="tabular-nums sm:max-w-48"
    />
  );
}

export function ChoiceControl({ shape, control, value, onChange }: ControlProps<ShapeOf<'choice'>>) {
  const { options } = shape;
  const usual = options.find((option) => option.value === shape.default);
  return (
    <Select
      {...control}
      value={options.findIndex((option) => option.value === value)}
      onChange={(event) => onChange(options[Number(event.target.value)]?.value)}
    >
      <option value={-1}>{usual ? `Default (${usual.label})` : 'Not set'}</option>
      {[...options.entries()].map(([index, { label }]) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </Select>
  );
}

export function JsonControl({ shape, control, value, onChange }: ControlProps<Shape>) {
  const text = value instanceof Typed ? value.text : asJson(value);
  return (
    <textarea
      {...control}
      {...VERBATIM}
      rows={rowsFor(text, 3)}
      placeholder={shape.default === undefined ? 'JSON' : asJson(shape.default)}
      value={text}
      onChange={(event) => onChange(new Typed('json', event.target.value))}
      className={clsx(CONTROL, 'px-2.5 py-1.5 font-mono text-xs')}
    />
  );
}
