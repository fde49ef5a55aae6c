import type { ConfigurationIssue } from './configuration';
import { isForbiddenKey } from './keys/match';
import { pointerTo } from './keys/pointer';

export const MAX_ISSUES = 20;
const MAX_DEPTH = 32;
const MAX_VALUES = 10_000;
const MAX_KEY_LENGTH = 128;

const FORBIDDEN =
  'A configuration cannot choose what runs or hold a secret. Remove this key, and name secrets in secret_refs.';

/**
 * The keys, at any depth of `value`, that name something to run or a secret.
 * Whatever is too deep or too large to check is an issue too.
 */
export function forbiddenKeys(value: unknown, pointer = ''): ConfigurationIssue[] {
  const issues: ConfigurationIssue[] = [];
  const unchecked = (at: string, message: string) =>
    issues.push({ pointer: at, code: 'missing_or_invalid', message });
  let seen = 0;

  const walk = (node: unknown, at: string, depth: number): void => {
    if (typeof node !== 'object' || node === null) return;
    if (depth >= MAX_DEPTH) return void unchecked(at, `Nest at most ${MAX_DEPTH} levels deep.`);
    for (const [key, child] of Array.isArray(node) ? node.entries() : Object.entries(node)) {
      if (issues.length >= MAX_ISSUES || ++seen > MAX_VALUES) return;
      const here = pointerTo(at, key);
      if (typeof key === 'string' && key.length > MAX_KEY_LENGTH) {
        unchecked(at, `Use keys of at most ${MAX_KEY_LENGTH} characters.`);
      } else if (typeof key === 'string' && isForbiddenKey(key)) {
        issues.push({ pointer: here, code: 'executable_or_secret_config_forbidden', message: FORBIDDEN });
      } else {
        walk(child, here, depth + 1);
      }
    }
  };

  walk(value, pointer, 0);
  if (seen > MAX_VALUES) unchecked(pointer, `Use at most ${MAX_VALUES} values.`);
  return issues;
}
