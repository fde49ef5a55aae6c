import { expect, test } from 'vitest';
import { z } from 'zod';
import manifestSchema from '../v1/adapter-manifest.schema.json';
import capabilitiesSchema from '../v1/capabilities.schema.json';
import { AdapterManifest, Capabilities } from './adapter';

test.each([
  ['adapter-manifest', manifestSchema, AdapterManifest],
  ['capabilities', capabilitiesSchema, Capabilities],
])('the published %s schema is the one that is enforced', (_name, published, enforced) => {
  expect(published).toEqual(z.toJSONSchema(enforced, { target: 'draft-7', io: 'input' }));
});

test('a capability that is left out has its usual value', () => {
  const having = (support) =>
    Object.entries(Capabilities.parse({})).flatMap(([name, value]) => (value === support ? name : []));
  expect(having('supported')).toEqual(['start_turn', 'cancel', 'health']);
  expect(having('conditional')).toEqual([
    'resume_turn',
    'structured_completion',
    'session_persistence',
    'model_selection',
  ]);
});
