import type { ErrorObject } from 'ajv';
import { configurationSchemaOf, type JsonSchema, type SettingsModel } from '../../sdk';
import type { SettingsIssues } from '../protocol';

const NOT_A_SETTING = 'The adapter has no such setting.';

interface Parsed {
  value?: unknown;
  issues: SettingsIssues;
}

function issueOf({ instancePath, params, message = 'is not valid' }: ErrorObject): SettingsIssues[number] {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
  if (params.missingProperty) return { path: [...path, params.missingProperty], message: 'It is required.' };
  if (params.additionalProperty)
    return { path: [...path, params.additionalProperty], message: NOT_A_SETTING };
  const choices = params.allowedValues?.map((value: unknown) => JSON.stringify(value)).join(', ');
  return { path, message: choices ? `It must be one of ${choices}.` : `It ${message}.` };
}

async function bySchema({ $schema: _draft, ...schema }: JsonSchema, settings: unknown): Promise<Parsed> {
  const { Ajv2020 } = await import('ajv/dist/2020.js');
  const options = { allErrors: true, useDefaults: true, strict: false, validateFormats: false };
  const fits = new Ajv2020({ ...options, meta: false, validateSchema: false }).compile(schema);
  const value = structuredClone(settings);
  return fits(value) ? { value, issues: [] } : { issues: (fits.errors ?? []).map(issueOf) };
}

/** Most models drop a key that they do not know, which would hide a misspelt setting. */
function unknownKeys(schema: unknown, value: unknown, path: string[] = []): string[][] {
  const { properties, items, additionalProperties, patternProperties } = Object(schema);
  if (Array.isArray(value))
    return value.flatMap((item, index) => unknownKeys(items, item, [...path, String(index)]));
  if (!properties || typeof value !== 'object') return [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => {
    if (Object.hasOwn(properties, key)) return unknownKeys(properties[key], inner, [...path, key]);
    return additionalProperties || patternProperties ? [] : [[...path, key]];
  });
}

export async function parseSettings(model: SettingsModel<unknown>, settings: unknown): Promise<Parsed> {
  const schema = configurationSchemaOf(model);
  const unknown = unknownKeys(schema, settings);
  if (unknown.length > 0) return { issues: unknown.map((path) => ({ path, message: NOT_A_SETTING })) };
  if (!('~standard' in model)) return bySchema(schema, settings);
  const result = await model['~standard'].validate(settings);
  if (!result.issues) return { value: result.value, issues: [] };
  return {
    issues: result.issues.map(({ path = [], message }) => ({
      path: path.map((part) => String(typeof part === 'object' ? part.key : part)),
      message,
    })),
  };
}
