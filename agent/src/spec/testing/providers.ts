import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkSpec } from '../check';
import type { Spec } from '../types';

export const builtInDir = fileURLToPath(new URL('../../../providers/cli', import.meta.url));

export function validSpec(json: unknown): Spec {
  const { spec, findings } = checkSpec(json);
  if (!spec) throw new Error(`The spec is not valid: ${JSON.stringify(findings)}`);
  return spec;
}

export function builtInSpec(type: string): Spec {
  return validSpec(JSON.parse(readFileSync(join(builtInDir, type, 'specs/1.0.json'), 'utf8')));
}
