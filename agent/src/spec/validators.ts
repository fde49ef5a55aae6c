/** The JSON Schemas that providers are checked with. The build replaces this file with their compiled code. */
import spec from '@drover/schemas/v1/cli-spec.schema.json' with { type: 'json' };
import history from '@drover/schemas/v1/native-history.schema.json' with { type: 'json' };
import manifest from '@drover/schemas/v1/provider.schema.json' with { type: 'json' };
import { Ajv, type ValidateFunction } from 'ajv';

export const SCHEMAS = { manifest, spec, history };

export const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  // A test checks the schemas themselves.
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { source: true, esm: true },
});
for (const [name, schema] of Object.entries(SCHEMAS)) ajv.addSchema(schema, name);

export const validatorFor = (name: keyof typeof SCHEMAS) => ajv.getSchema(name) as ValidateFunction;
