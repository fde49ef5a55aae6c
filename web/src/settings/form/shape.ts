import { isRecord } from '@drover/schemas/record';
import { clip } from '@drover/schemas/text';

/** A machine wrote the schema, so what is drawn from it is bounded. The rest is edited as JSON. */
const MAX = {
  depth: 6,
  shapes: 300,
  fields: 2000,
  defaultValues: 100,
  properties: 100,
  options: 200,
  hops: 8,
  title: 120,
  description: 600,
};

export interface Option {
  value: unknown;
  label: string;
}

export interface Property {
  key: string;
  shape: Shape;
  /** Whether the adapter has no default for it. */
  required: boolean;
}

type Kind =
  | { kind: 'text'; maxLength?: number }
  | { kind: 'number'; integer: boolean; minimum?: number; maximum?: number }
  | { kind: 'switch' }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'list'; item: Shape }
  | { kind: 'group'; properties: Property[] }
  | { kind: 'json' };

/** What the form draws for a part of a JSON Schema. */
export type Shape = Kind & { title?: string; description?: string; default?: unknown; nullable: boolean };
export type ShapeOf<K extends Shape['kind']> = Extract<Shape, { kind: K }>;

export const JSON_SHAPE: Shape = { kind: 'json', nullable: false };

type Schema = Record<string, unknown>;

/** `record[key]`, where "constructor" must not find `Object`. */
export const own = (record: unknown, key: string) =>
  isRecord(record) && Object.hasOwn(record, key) ? record[key] : undefined;

const textOf = (value: unknown, length: number) =>
  typeof value === 'string' && value.trim() ? clip(value, length) : undefined;
const numberOf = (value: unknown) => (typeof value === 'number' ? value : undefined);
const isScalar = (value: unknown) => ['string', 'number', 'boolean'].includes(typeof value);
const isNull = (schema: unknown) => own(schema, 'type') === 'null' || own(schema, 'const') === null;

function referredTo(root: Schema, ref: string): unknown {
  const [start, ...keys] = ref.split('/');
  if (start !== '#') return undefined;
  return keys.reduce<unknown>(
    (node, key) => own(node, key.replaceAll('~1', '/').replaceAll('~0', '~')),
    root,
  );
}

/** Follows `$ref`, a lone `allOf` and "this or null" to the schema that says what the value is. */
function unwrap(root: Schema, start: Schema, ancestors: unknown[]) {
  let schema = start;
  let nullable = false;
  const visited = [...ancestors, start];
  for (let hops = 0; hops < MAX.hops; hops++) {
    const wrapper = ['$ref', 'allOf', 'anyOf', 'oneOf'].find((key) => key in schema);
    if (!wrapper) break;
    const { [wrapper]: content, ...rest } = schema;
    const members = typeof content === 'string' ? [referredTo(root, content)] : content;
    if (!Array.isArray(members) || members.length > MAX.options) break;
    const [inner, ...others] = members.filter((member) => !isNull(member));
    nullable ||= members.some(isNull);
    if (!isRecord(inner) || others.length > 0 || visited.includes(inner)) break;
    visited.push(inner);
    // pydantic titles a definition with its class's name, which says less than the property's own key.
    const isNamedAfterItself =
      typeof content === 'string' && content.endsWith(`/${textOf(inner.title, MAX.title)}`);
    schema = { ...inner, ...(isNamedAfterItself && { title: undefined }), ...rest };
  }
  return { schema, nullable, visited };
}

function optionsOf(schema: Schema): Option[] | undefined {
  const listed = 'const' in schema ? [schema.const] : schema.enum;
  const members = listed ?? schema.anyOf ?? schema.oneOf;
  if (!Array.isArray(members) || members.length > MAX.options) return undefined;
  const options = members
    .filter((member) => member !== null && !isNull(member))
    .map((member) => ({ value: listed ? member : own(member, 'const'), title: own(member, 'title') }));
  if (options.length === 0 || !options.every(({ value }) => isScalar(value))) return undefined;
  return options.map(({ value, title }) => ({
    value,
    label: textOf(title, MAX.title) ?? (clip(String(value), MAX.title) || '(empty)'),
  }));
}

/** zod writes these for a whole number that has no bounds of its own. */
const boundOf = (value: unknown) =>
  Math.abs(numberOf(value) ?? 0) < Number.MAX_SAFE_INTEGER ? numberOf(value) : undefined;

const YES_OR_NO = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

/** No `pattern` is read: a machine's regular expression could hang the page. The adapter checks those. */
export function shapeOf(root: unknown): Shape {
  if (!isRecord(root)) return JSON_SHAPE;
  let remaining = MAX.shapes;

  function kindOf(schema: Schema, child: (schema: unknown) => Shape): Kind {
    const options = optionsOf(schema);
    if (options) return { kind: 'choice', options };
    const types = [schema.type].flat().filter((type) => type !== 'null');
    const isComposed = ['$ref', 'allOf', 'anyOf', 'oneOf', 'prefixItems'].some((key) => key in schema);
    const type = types.length === 1 && !isComposed ? types[0] : undefined;
    if (type === 'string') return { kind: 'text', maxLength: numberOf(schema.maxLength) };
    if (type === 'number' || type === 'integer') {
      const [minimum, maximum] = [schema.minimum, schema.maximum].map(boundOf);
      return { kind: 'number', integer: type === 'integer', minimum, maximum };
    }
    if (type === 'boolean') {
      return typeof schema.default === 'boolean'
        ? { kind: 'switch' }
        : { kind: 'choice', options: YES_OR_NO };
    }
    if (type === 'array' && isRecord(schema.items)) return { kind: 'list', item: child(schema.items) };
    return (type === 'object' && groupOf(schema, child)) || { kind: 'json' };
  }

  function groupOf(schema: Schema, child: (schema: unknown) => Shape): Kind | undefined {
    const entries = Object.entries(isRecord(schema.properties) ? schema.properties : {});
    const isOpen = Boolean(schema.additionalProperties || schema.patternProperties) || !schema.properties;
    if (entries.length === 0 && isOpen && schema.additionalProperties !== false) return undefined;
    if (entries.length > Math.min(MAX.properties, remaining)) return undefined;
    remaining -= entries.length;
    const required = new Set(Array.isArray(schema.required) ? schema.required : []);
    const properties = entries.map(([key, property]) => {
      const shape = child(property);
      return { key, shape, required: required.has(key) && shape.default === undefined };
    });
    return { kind: 'group', properties };
  }

  const read = (start: unknown, ancestors: unknown[], depth: number): Shape => {
    if (!isRecord(start)) return JSON_SHAPE;
    const { schema, nullable, visited } = unwrap(root, start, ancestors);
    const allowsNull = [schema.type].flat().includes('null') || [schema.enum].flat().includes(null);
    const shape: Shape = {
      ...(depth < MAX.depth ? kindOf(schema, (child) => read(child, visited, depth + 1)) : { kind: 'json' }),
      title: textOf(schema.title, MAX.title),
      description: textOf(schema.description, MAX.description),
      default: valuesIn(schema.default) <= MAX.defaultValues ? schema.default : undefined,
      nullable: nullable || allowsNull,
    };
    return fieldsIn(shape) <= MAX.fields ? shape : { ...shape, kind: 'json' };
  };
  return read(root, [], 0);
}

/** It stops counting once there are too many. */
function valuesIn(value: unknown): number {
  const queue = [value];
  for (const each of queue) {
    const children = typeof each === 'object' && each !== null ? Object.values(each) : [];
    if (queue.length + children.length > MAX.defaultValues) return Number.POSITIVE_INFINITY;
    queue.push(...children);
  }
  return queue.length;
}

/** The most that a shape can draw before anyone has typed: defaults within defaults multiply. */
function fieldsIn(shape: Shape): number {
  if (shape.kind === 'list') return valuesIn(shape.default) * fieldsIn(shape.item);
  if (shape.kind === 'choice') return Math.ceil(shape.options.length / 20);
  if (shape.kind !== 'group') return 1;
  return valuesIn(shape.default) * shape.properties.reduce((sum, each) => sum + fieldsIn(each.shape), 1);
}

/** "maxTokens" and "max_tokens" are "Max tokens". */
export function labelOf({ key, shape }: Pick<Property, 'key' | 'shape'>): string {
  const words = clip(key, MAX.title)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase()
    .trim();
  return shape.title ?? (words.charAt(0).toUpperCase() + words.slice(1) || '(unnamed)');
}
