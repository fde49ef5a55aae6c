import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkConfiguration } from './configuration';

const LEAST = { schema_version: 1, config_id: 'fast', adapter_id: 'example.echo', display_name: 'Fast' };
const PASTED_KEY = `sk-${'planted0'.repeat(4)}`;
const issuesWith = (changes) => checkConfiguration({ ...LEAST, ...changes }).issues;

test('the optional fields get their defaults', () => {
  expect(checkConfiguration(LEAST)).toEqual({
    configuration: { ...LEAST, enabled: true, settings: {}, secret_refs: {} },
    issues: [],
  });
});

test('the names of secrets may be any that a setting may not', () => {
  const secret_refs = { api_key: 'vault://team/key', token: 'sk-team-production', password: 'A.b_c-1' };
  expect(issuesWith({ secret_refs, settings: { max_tokens: 5 } })).toEqual([]);
});

test.each([
  [{ command: 'planted' }, '/command'],
  [{ settings: { secret_refs: { a: 'planted' } } }, '/settings/secret_refs'],
  [{ secret_refs: { a: { env: 'planted' } } }, '/secret_refs/a/env'],
  [
    { schema_version: 9, adapter_id: 'NO', settings: { tools: [{ extraArgs: 'planted' }] } },
    '/settings/tools/0/extraArgs',
  ],
])('%j is refused for its forbidden key alone', (changes, pointer) => {
  expect(issuesWith(changes)).toMatchObject([{ pointer, code: 'executable_or_secret_config_forbidden' }]);
});

test.each([
  [{ schema_version: '1' }, '/schema_version', 'without quotes'],
  [{ config_id: 'Planted!' }, '/config_id', 'Start with a letter'],
  [{ adapter_id: undefined }, '/adapter_id', 'required'],
  [{ display_name: 'planted\n.' }, '/display_name', 'one line'],
  [{ enabled: 'planted' }, '/enabled', 'true or false'],
  [{ model: 'planted' }, '/model', 'belong under settings'],
  [{ settings: ['planted'] }, '/settings', 'an object'],
  [{ settings: { note: 'planted'.repeat(5000) } }, '/settings', '32 KiB'],
  [{ settings: { note: ['planted\0'] } }, '/settings/note/0', 'NUL'],
  [{ settings: { note: 'planted\ud800' } }, '/settings/note', 'half of a character'],
  [{ settings: JSON.parse('{"size":1e999}') }, '/settings/size', 'too large'],
  [{ settings: JSON.parse('{"__proto__":{"a":1}}') }, '/settings/__proto__', 'another name'],
  [{ secret_refs: { api_key: 'planted value' } }, '/secret_refs/api_key', 'letters, digits'],
  [{ secret_refs: { api_key: PASTED_KEY } }, '/secret_refs/api_key', 'the secret itself'],
  [{ secret_refs: { 'Planted Name': 'ref' } }, '/secret_refs', 'A name is not valid'],
])('case %# is refused at its place, and is not quoted', (changes, pointer, advice) => {
  const issues = issuesWith(changes);
  expect(issues).toEqual([{ pointer, code: 'missing_or_invalid', message: expect.stringContaining(advice) }]);
  expect(JSON.stringify(issues)).not.toMatch(/planted/i);
});

test('any JSON gives either issues or a configuration that passes again', () => {
  const field = fc.constantFrom(...Object.keys(LEAST), 'settings', 'secret_refs', 'enabled');
  const nearly = fc.tuple(field, fc.jsonValue()).map(([key, value]) => ({ ...LEAST, [key]: value }));
  const property = fc.property(fc.oneof(fc.jsonValue(), nearly), (json) => {
    const { configuration, issues } = checkConfiguration(json);
    expect(issues.length === 0).toBe(configuration !== undefined);
    if (configuration) expect(checkConfiguration(configuration)).toEqual({ configuration, issues: [] });
  });
  fc.assert(property, { numRuns: 500 });
});
