import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { labelOf, shapeOf } from './shape';
import { fits, settle, Typed } from './values';

/** Each property as "Label: kind", with "?" if it may be null and "!" if it must be given. */
const outline = (schema) =>
  shapeOf(schema).properties.map(
    (each) =>
      `${labelOf(each)}: ${each.shape.kind}${each.shape.nullable ? '?' : ''}${each.required ? '!' : ''}`,
  );

/** As `z.toJSONSchema` writes it. */
const FROM_ZOD = {
  type: 'object',
  properties: {
    baseUrl: { type: 'string', title: 'Address' },
    max_tokens: { default: 100, type: 'integer', minimum: 1, maximum: 9007199254740991 },
    stream: { default: true, type: 'boolean' },
    strict: { type: 'boolean' },
    effort: { default: 'low', anyOf: [{ type: 'string', enum: ['low', 'high'] }, { type: 'null' }] },
    note: { type: ['string', 'null'] },
    stops: { type: 'array', items: { type: 'number' } },
    retry: {
      type: 'object',
      properties: { count: { type: 'integer', minimum: -9007199254740991, maximum: 9007199254740991 } },
      required: ['count'],
      additionalProperties: false,
    },
    headers: { type: 'object', propertyNames: { type: 'string' }, additionalProperties: { type: 'string' } },
    either: { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] },
  },
  required: ['baseUrl', 'max_tokens', 'stream', 'strict', 'effort', 'note', 'retry'],
  additionalProperties: false,
};

describe('a schema', () => {
  test('as zod writes it', () => {
    expect(outline(FROM_ZOD)).toEqual([
      'Address: text!',
      'Max tokens: number',
      'Stream: switch',
      'Strict: choice!',
      'Effort: choice?',
      'Note: text?!',
      'Stops: list',
      'Retry: group!',
      'Headers: json',
      'Either: json',
    ]);
  });

  test('as pydantic writes it', () => {
    const schema = {
      type: 'object',
      $defs: {
        Effort: { enum: ['low', 'high'], title: 'Effort', type: 'string' },
        Node: { type: 'object', title: 'Node', properties: { next: { $ref: '#/$defs/Node' } } },
      },
      properties: {
        planning_effort: { $ref: '#/$defs/Effort', default: 'low' },
        review: { allOf: [{ $ref: '#/$defs/Effort' }], title: 'Review effort' },
        tree: { anyOf: [{ $ref: '#/$defs/Node' }, { type: 'null' }], default: null },
        size: { type: ['integer', 'null'] },
        tier: { oneOf: [{ const: 1, title: 'Free' }, { const: 2 }] },
        remote: { $ref: 'https://example.com/schema' },
      },
    };
    expect(outline(schema)).toEqual([
      'Planning effort: choice',
      'Review effort: choice',
      'Tree: group?',
      'Size: number?',
      'Tier: choice',
      'Remote: json',
    ]);
    const { 2: tree, 4: tier } = shapeOf(schema).properties;
    expect(tree.shape.properties[0].shape.kind).toBe('json');
    expect(tier.shape.options.map(({ label }) => label)).toEqual(['Free', '2']);
  });

  test('that multiplies by references or by defaults draws a bounded form', () => {
    const level = (next) => ({
      type: 'object',
      properties: Object.fromEntries(
        Array.from({ length: 50 }, (_, key) => [key, { $ref: `#/$defs/${next}` }]),
      ),
    });
    const $defs = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index, level(index + 1)]));
    expect(JSON.stringify(shapeOf({ ...level(0), $defs })).match(/"kind"/g).length).toBeLessThan(400);

    const list = (items) => ({ type: 'array', items, default: Array(90).fill(null) });
    expect(shapeOf(list(list({ type: 'string' }))).kind).toBe('json');
  });

  test('of any keywords and values gives a shape', () => {
    const keyword = fc.constantFrom(
      ...'type $ref anyOf allOf oneOf enum const items properties required default title __proto__'.split(
        ' ',
      ),
    );
    const word = fc.constantFrom(
      'object',
      'array',
      'string',
      'null',
      '#',
      '#/items',
      '#/properties/type',
      null,
      1,
    );
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 4 },
        word,
        fc.array(tie('node'), { maxLength: 3 }),
        fc.dictionary(keyword, tie('node'), { maxKeys: 5 }),
      ),
    }));
    const property = fc.property(node, (schema) => {
      expect(['text', 'choice', 'list', 'group', 'json']).toContain(shapeOf(schema).kind);
    });
    fc.assert(property, { numRuns: 1000 });
  });
});

describe('a draft', () => {
  const shape = shapeOf(FROM_ZOD);
  const number = (text) => new Typed('number', text);

  test('gives what was typed, leaves defaults to the adapter, and keeps keys that the schema lacks', () => {
    const { json, issues } = settle(
      shape,
      {
        baseUrl: 'x',
        strict: false,
        max_tokens: number(' '),
        stops: [number(' -1.5 '), 2],
        retry: { count: number('1e2') },
        headers: new Typed('json', '{"a": "b"}'),
        older: [null],
      },
      '',
    );
    const expected = { baseUrl: 'x', strict: false, note: null, stops: [-1.5, 2], retry: { count: 100 } };
    expect([json, issues]).toEqual([{ ...expected, headers: { a: 'b' }, older: [null] }, []]);
  });

  test('names each field that is missing or cannot be read', () => {
    const draft = {
      max_tokens: number('1,000'),
      stops: [undefined, number('0x10')],
      headers: new Typed('json', '{a'),
    };
    expect(
      settle(shape, draft, '/settings').issues.map(({ pointer }) => pointer.slice('/settings/'.length)),
    ).toEqual(['baseUrl', 'max_tokens', 'strict', 'stops/0', 'stops/1', 'retry/count', 'headers']);
  });

  test('does not put a value in a control that would hide it', () => {
    const effort = shape.properties.find(({ key }) => key === 'effort').shape;
    expect(['low', null, undefined, 'gone', 3].map((value) => fits(effort, value))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});
