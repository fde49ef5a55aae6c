import { checkHistory } from '../chat/history/check';
import { nestsDeeperThan } from '../config/paths';
import { checkKeys, withoutExtensions } from './checks/keys';
import { checkPatterns } from './checks/patterns';
import { checkReferences } from './checks/references';
import { checkStates } from './checks/states';
import { conditionsIn } from './checks/walk';
import { error, type Finding, findingsFromAjv, hasError } from './findings';
import type { Spec } from './types';
import { validatorFor } from './validators';

export type { Finding } from './findings';

const MAX_DEPTH = 64;

/** `spec` is set when no finding is an error. */
export function checkSpec(json: unknown): { spec?: Spec; findings: Finding[] } {
  if (nestsDeeperThan(json, MAX_DEPTH)) {
    return {
      findings: [error('', `The file nests more than ${MAX_DEPTH} levels deep. Flatten its conditions.`)],
    };
  }
  const validate = validatorFor('spec');
  validate(json);
  const findings = findingsFromAjv(validate.errors);
  if (hasError(findings)) return { findings };

  const spec = json as Spec;
  const conditions = conditionsIn(spec);
  const all = findings.concat(
    checkStates(spec),
    checkReferences(spec, conditions),
    checkPatterns(spec, conditions),
    checkKeys(spec, conditions),
    spec.native_history ? checkHistory(spec.native_history, '/native_history', spec.$schema) : [],
  );
  return hasError(all) ? { findings: all } : { spec: withoutExtensions(spec), findings: all };
}
