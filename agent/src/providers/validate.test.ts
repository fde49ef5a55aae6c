import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import schema from '@drover/schemas/v1/provider.schema.json';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initProvider } from './init';
import { checkManifest } from './manifest';
import { addProvider, manifestFor, scratch, write } from './testing/machine';
import { validateProvider } from './validate';
import { describeValidation } from './wording';

const validated = (manifest) => validateProvider(addProvider(scratch(), 'tool', { manifest }).manifest);

test('the schema is valid draft-07, and describes every key', () => {
  expect(new Ajv().validateSchema(schema)).toBe(true);
  const undescribed = (node) =>
    Object.entries(node?.properties ?? {}).flatMap(([key, child]) => [
      ...(child.description ? [] : [key]),
      ...[child, child.items, child.additionalProperties].flatMap(undescribed),
    ]);
  expect(undescribed(schema)).toEqual([]);
});

test('the example has no problem', () => {
  const dir = join(import.meta.dirname, '../../../examples/providers/cli/python');
  expect(validateProvider(dir)).toMatchObject({ type: 'python', problems: [] });
});

test('init writes placeholders that validate names, and a provider that is valid without them', () => {
  const dir = join(scratch(), 'new');
  expect(initProvider('my-cli', { dir, category: 'cli' }).files).toEqual([
    'provider.v1.json',
    'specs/1.0.json',
  ]);
  const spec = readFileSync(join(dir, 'specs/1.0.json'), 'utf8');
  expect(JSON.parse(spec).binary).toBe('my');
  const lines = spec.split('\n').flatMap((line, index) => (line.includes('REPLACE_ME') ? [index + 1] : []));
  expect(validateProvider(dir)).toMatchObject({ valid: false, problems: lines.map((line) => ({ line })) });
  write(join(dir, 'specs/1.0.json'), spec.replaceAll('REPLACE_ME', 'text'));
  expect(validateProvider(dir)).toMatchObject({ valid: true, problems: [] });
  expect(() => initProvider('my-cli', { dir, category: 'acp' })).toThrow('already exists');
});

test('init writes the manifest alone for acp, and refuses what it cannot write', () => {
  const dir = scratch();
  expect(() => initProvider('tool', { dir, category: 'ide' })).toThrow('scripts');
  expect(() => initProvider('../tool', { dir, category: 'cli' })).toThrow('A type starts');
  initProvider('2go-acp', { dir, category: 'acp' });
  expect(readdirSync(dir)).toEqual(['provider.v1.json']);
  expect(validateProvider(dir)).toMatchObject({ valid: true, problems: [] });
});

test.each([
  [{}, 'tool@unversioned is valid\ntier: extended-legacy'],
  [{ providerVersion: '2.0.0', overrides: {}, tui: {} }, 'tool@2.0.0 is valid\ntier: declarative-only'],
  [{ overrides: { parse: 'parse.js' }, tui: {} }, 'tier: extended\n'],
  [{ sendKey: '\r' }, 'warning: provider.v1.json:9: /sendKey: Drover accepts this and does not act on it.'],
  [{ Aliases: [] }, 'Did you mean "aliases"?'],
  [{ spawn: { command: 'other' } }, '"binary" in specs/default.json differs'],
  [{ compatibility: [{ ideVersion: '*', spec: 'gone.json' }] }, 'gone.json does not exist'],
])('%j is valid and prints %j', (manifest, text) => {
  const validation = validated(manifest);
  expect(validation.valid).toBe(true);
  expect(describeValidation(validation)).toContain(text);
});

const mode = { id: 'a', label: 'A', strategy: 'launch-args', risk: 'dangerous' };

test.each([
  [{ name: undefined }, '/name'],
  [{ type: '2go' }, '/type'],
  [{ category: 'CLI' }, '/category'],
  [{ spawn: { command: 'sh ' } }, '/spawn/command'],
  [{ compatibility: [{ ideVersion: 'newest' }] }, '/compatibility/0/ideVersion'],
  [{ compatibility: [{ ideVersion: '*', spec: '../other/spec.json' }] }, '/compatibility/0/spec'],
  [{ modelLaunchArgs: ['--{{model}}'] }, '/modelLaunchArgs/0'],
  [{ autoApproveModes: { default: 'a', modes: [mode] } }, '/autoApproveModes/modes/0/warning'],
  [
    { autoApproveModes: { default: 'b', modes: [{ ...mode, warning: 'Careful' }] } },
    '/autoApproveModes/default',
  ],
])('%j is an error at %s', (manifest, pointer) => {
  expect(validated(manifest)).toMatchObject({
    valid: false,
    problems: [{ severity: 'error', message: expect.stringMatching(`^${pointer}: `) }],
  });
});

test('any value under any key gives a manifest or an error', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(schema.properties)),
      fc.jsonValue({ maxDepth: 3 }),
      (key, value) => {
        const { manifest, findings } = checkManifest(manifestFor('tool', { [key]: value }));
        expect(manifest === undefined).toBe(findings.some(({ severity }) => severity === 'error'));
      },
    ),
    { numRuns: 1000 },
  );
});
