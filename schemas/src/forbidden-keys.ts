import type { ConfigurationIssue } from './configuration';
import { isForbiddenKey } from './keys/match';
import { pointerTo } from './keys/pointer';

export const MAX_ISSUES = 20;
const MAX_DEPTH = 32;
/** Of the keys' characters, with one more for each value. It bounds the time that a check takes. */
const MAX_SIZE = 64 * 1024;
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
  let size = 0;

  const walk = (node: unknown, at: string, depth: number): void => {
    if (typeof node !== 'object' || node === null) return;
    if (depth >= MAX_DEPTH) return void unchecked(at, `Nest at most ${MAX_DEPTH} levels deep.`);
    for (const [key, child] of Array.isArray(node) ? node.entries() : Object.entries(node)) {
      size += 1 + (typeof key === 'string' ? key.length : 0);
      if (issues.length >= MAX_ISSUES || size > MAX_SIZE) return;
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
  if (size > MAX_SIZE) unchecked(pointer, 'This is too large to check. Use fewer keys and values.');
  return issues;
}
