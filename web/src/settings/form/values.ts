import type { ConfigurationIssue } from '@drover/schemas/configuration';
import { pointerTo } from '@drover/schemas/keys/pointer';
import { isRecord } from '@drover/schemas/record';
import { own, type Shape } from './shape';

/** A number or some JSON as it is being typed. It stays in the draft as text, and is read on saving. */
export class Typed {
  constructor(
    readonly as: 'number' | 'json',
    readonly text: string,
  ) {}
}

export const invalid = (pointer: string, message: string): ConfigurationIssue => ({
  pointer,
  code: 'missing_or_invalid',
  message,
});

export const asJson = (value: unknown) => JSON.stringify(value, null, 2) ?? '';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function read({ as, text }: Typed, refuse: (message: string) => void): unknown {
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  if (as === 'number') {
    if (NUMBER.test(trimmed)) return Number(trimmed);
    return void refuse('Use a number such as 1500 or 0.5, without commas or units.');
  }
  try {
    return JSON.parse(trimmed);
  } catch {
    return void refuse('This is not valid JSON. Text needs straight double quotes, and no comma comes last.');
  }
}

/** What a new item of a list starts as, and what a required value is until someone gives one. */
export function blankOf(shape: Shape): unknown {
  if (shape.default !== undefined) return shape.default;
  if (shape.kind === 'list') return [];
  return shape.kind === 'group' ? {} : undefined;
}

/** Whether the shape's own control can show the value. */
export function fits(shape: Shape, value: unknown): boolean {
  if (value instanceof Typed) return value.as === shape.kind;
  if (value === undefined || (value === null && shape.nullable)) return true;
  switch (shape.kind) {
    case 'text':
      return typeof value === 'string';
    case 'number':
      return typeof value === 'number';
    case 'switch':
      return typeof value === 'boolean';
    case 'choice':
      return shape.options.some((option) => option.value === value);
    case 'list':
      return Array.isArray(value);
    case 'group':
      return isRecord(value);
    case 'json':
      return true;
  }
}

/** The JSON that a form holds, and what in it is missing or cannot be read. */
export function settle(root: Shape | undefined, draft: unknown, at: string) {
  const issues: ConfigurationIssue[] = [];

  function needed(shape: Shape | undefined, value: unknown, pointer: string): unknown {
    const before = issues.length;
    const blank = shape && (shape.nullable ? null : blankOf(shape));
    const settled = visit(shape, value === undefined ? blank : value, pointer);
    if (settled !== undefined || issues.length > before) return settled;
    if (shape?.nullable) return null;
    return void issues.push(invalid(pointer, 'This is required.'));
  }

  function visit(shape: Shape | undefined, value: unknown, pointer: string): unknown {
    if (value instanceof Typed) return read(value, (message) => issues.push(invalid(pointer, message)));
    if (Array.isArray(value)) {
      const item = shape?.kind === 'list' ? shape.item : undefined;
      return Array.from(value, (each, index) => needed(item, each, pointerTo(pointer, index)));
    }
    if (!isRecord(value)) return value;
    const properties = shape?.kind === 'group' ? shape.properties : [];
    const keys = new Set([...properties.map(({ key }) => key), ...Object.keys(value)]);
    const entries = [...keys].map((key) => {
      const property = properties.find((each) => each.key === key);
      const settleChild = property?.required ? needed : visit;
      return [key, settleChild(property?.shape, own(value, key), pointerTo(pointer, key))];
    });
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  }

  return { json: visit(root, draft, at) ?? {}, issues };
}
