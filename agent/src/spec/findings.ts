import type { ErrorObject } from 'ajv';

export interface Finding {
  severity: 'error' | 'warning';
  /** A JSON pointer into the file. For a missing key, where it should be. */
  pointer: string;
  message: string;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

export const error = (pointer: string, message: string): Finding => ({ severity: 'error', pointer, message });
export const warning = (pointer: string, message: string): Finding => ({
  severity: 'warning',
  pointer,
  message,
});

export function hasError(findings: Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

export function pointerTo(parent: string, key: string | number): string {
  return `${parent}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/**
 * Puts ajv's errors in an author's words. Compile with `allErrors`, and with `verbose` to get "did you mean".
 * A key that `additionalProperties: false` rejects becomes a warning, or nothing if it starts with `_`.
 */
export function findingsFromAjv(errors: readonly ErrorObject[] | null | undefined): Finding[] {
  const findings = new Map<string, Finding>();
  for (const problem of errors ?? []) {
    const finding = translate(problem);
    if (finding && !findings.has(finding.pointer)) findings.set(finding.pointer, finding);
  }
  return [...findings.values()];
}

function translate(problem: ErrorObject): Finding | undefined {
  const { keyword, instancePath: pointer, params } = problem;
  const must = (what: string) => error(pointer, `${subjectAt(pointer)} must ${what}.`);
  switch (keyword) {
    case 'if':
      // The branch that failed has an error of its own.
      return undefined;
    case 'additionalProperties':
      return unknownKey(problem);
    case 'required':
      return error(pointerTo(pointer, params.missingProperty), `"${params.missingProperty}" is required.`);
    case 'type':
      return must(
        `be ${[params.type]
          .flat()
          .map((type: string) => TYPE_NAMES[type] ?? type)
          .join(', or ')}`,
      );
    case 'enum':
      return must(
        `be one of ${params.allowedValues.map((value: unknown) => JSON.stringify(value)).join(', ')}`,
      );
    case 'const':
      return must(`be ${JSON.stringify(params.allowedValue)}`);
    case 'minLength':
    case 'minItems':
      if (params.limit === 1) return must('not be empty');
      return must(`have at least ${params.limit} ${keyword === 'minItems' ? 'entries' : 'characters'}`);
    case 'maxLength':
      return must(`have at most ${params.limit} characters`);
    case 'maxItems':
    case 'maxProperties':
      return must(`have at most ${params.limit} entries`);
    case 'minimum':
      return must(`be at least ${params.limit}`);
    case 'maximum':
      return must(`be at most ${params.limit}`);
    case 'pattern':
      return must(`match /${params.pattern}/`);
    case 'anyOf':
    case 'oneOf':
      return must('have one of the forms that the reference describes');
    default:
      return error(pointer, `${subjectAt(pointer)} ${problem.message}.`);
  }
}

function unknownKey({ instancePath, params, parentSchema }: ErrorObject): Finding | undefined {
  const key: string = params.additionalProperty;
  if (key.startsWith('_')) return undefined;
  const letters = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
  const meant = Object.keys(parentSchema?.properties ?? {}).find((known) => letters(known) === letters(key));
  const hint = meant === undefined ? '' : ` Did you mean "${meant}"?`;
  return warning(pointerTo(instancePath, key), `"${key}" is not a known key, and is ignored.${hint}`);
}

function subjectAt(pointer: string): string {
  const [last, parent] = pointer.split('/').reverse();
  if (!last) return 'The file';
  return /^\d+$/.test(last) ? `Entry ${Number(last) + 1} of "${parent}"` : `"${last}"`;
}
