import { clip } from '@drover/schemas/text';
import { type KeyPath, setAt } from './paths';
import { isError } from './problem';
import { Config, KNOWN_KEYS } from './schema';

export interface ConfigFinding {
  severity: 'error' | 'warning';
  path: KeyPath;
  message: string;
}

const loosely = (key: string) => key.toLowerCase().replace(/[\s_-]/g, '');
const name = (path: KeyPath) => clip(path.join('.'), 200);

/** Another program's key is harmless. Ignoring a misspelt one of ours, above all a policy's, is not. */
function unknownKey(parent: KeyPath, key: string): ConfigFinding {
  const path = [...parent, key];
  const meant = KNOWN_KEYS.find((known) => loosely(known) === loosely(key));
  if (meant === undefined && parent[0] !== 'policy') {
    return { severity: 'warning', path, message: `"${name(path)}" is not a key that Drover knows.` };
  }
  const advice =
    meant === undefined
      ? 'is not a policy'
      : meant === key
        ? 'does not belong here'
        : `must be spelt "${meant}"`;
  return { severity: 'error', path, message: `"${name(path)}" ${advice}.` };
}

export function checkConfig(json: Record<string, unknown>): { config?: Config; findings: ConfigFinding[] } {
  const result = Config.safeParse(json);
  if (result.success) return { config: result.data, findings: [] };
  const findings = result.error.issues.flatMap((issue): ConfigFinding[] => {
    const path = issue.path.map(String);
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(path, key));
    return [{ severity: 'error', path, message: `${name(path)}: ${issue.message}.` }];
  });
  if (findings.some(isError)) return { findings: findings.filter(isError) };
  const known = structuredClone(json);
  for (const { path } of findings) setAt(known, path, undefined);
  return { config: Config.parse(known), findings };
}
