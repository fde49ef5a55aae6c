import { z } from 'zod';
import { Identifier } from './adapter';
import { label } from './fields';
import { forbiddenKeys, MAX_ISSUES } from './forbidden-keys';
import { pointerOf, pointerTo } from './keys/pointer';
import { LIMITS } from './limits';
import { escaped } from './text';

export const CONFIGURATION_LIMITS = { bytes: 32 * 1024, secretRefs: 32, perTeam: 100 } as const;

/** How the keys of well-known services begin. One that is pasted in place of its name must go no further. */
const LOOKS_LIKE_A_KEY =
  /^(?:[sr]k[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ|hf_|npm_)\S*?[A-Za-z0-9]{16}/;

/** The name of a secret on a machine, never its value. */
export const SecretRef = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9._:/-]{0,254}$/,
    'Use up to 255 letters, digits and ". _ : / -", starting with a letter or digit',
  )
  .refine(
    (ref) => !LOOKS_LIKE_A_KEY.test(ref),
    'This looks like the secret itself. Give it a name, such as "team/api-key"',
  );

/** Named values for an adapter's settings. It cannot choose what runs. */
export const ProviderConfiguration = z.strictObject({
  schema_version: z.literal(1, 'Use the number 1, without quotes'),
  config_id: Identifier,
  adapter_id: Identifier,
  display_name: label(LIMITS.titleLength),
  enabled: z.boolean().default(true),
  settings: z.record(z.string(), z.unknown()).default({}),
  secret_refs: z
    .record(Identifier, SecretRef)
    .refine(
      (refs) => Object.keys(refs).length <= CONFIGURATION_LIMITS.secretRefs,
      `Name at most ${CONFIGURATION_LIMITS.secretRefs} secrets`,
    )
    .default({}),
});
export type ProviderConfiguration = z.infer<typeof ProviderConfiguration>;

/** What is wrong and where. It never holds the value. */
export interface ConfigurationIssue {
  pointer: string;
  code:
    | 'executable_or_secret_config_forbidden'
    | 'missing_or_invalid'
    | 'adapter_mismatch'
    | 'adapter_not_installed';
  message: string;
}

/** The provider type under which a machine lists a configuration, and by which a launch names it. */
export const typeOfConfiguration = ({
  adapter_id,
  config_id,
}: Pick<ProviderConfiguration, 'adapter_id' | 'config_id'>) => `${adapter_id}:${config_id}`;

/** A configuration as the relay keeps it. */
export interface SavedConfiguration {
  configuration: ProviderConfiguration;
  /** Rises with each save. An edit names the one that it started from. */
  revision: number;
  updatedBy: string;
  updatedAt: number;
}

export const describeIssues = (issues: ConfigurationIssue[]) =>
  issues.map(({ pointer, message }) => (pointer ? `${escaped(pointer)}: ${message}` : message)).join(' ');

const invalid = (pointer: string, message: string): ConfigurationIssue => ({
  pointer,
  code: 'missing_or_invalid',
  message,
});

const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  boolean: 'true or false, without quotes',
  record: 'an object',
  object: 'an object',
};

/** Worded here, so that no message can quote what it was given. */
function wording(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'This is required';
  if (issue.code === 'invalid_type') return `Use ${KINDS[issue.expected] ?? issue.expected}`;
  return issue.code === 'too_big' ? `Use at most ${issue.maximum} characters` : 'This is not valid';
}

function issuesOf(issue: z.core.$ZodIssue): ConfigurationIssue[] {
  if (issue.code === 'unrecognized_keys') {
    const message = "Unknown key. An adapter's own settings belong under settings.";
    return issue.keys.map((key) => invalid(pointerOf([...issue.path, key]), message));
  }
  // A name and its secret may have been swapped, so the pointer stops short of the name.
  if (issue.code === 'invalid_key') {
    return [invalid(pointerOf(issue.path.slice(0, -1)), `A name is not valid. ${issue.issues[0]?.message}.`)];
  }
  return [invalid(pointerOf(issue.path), `${issue.message}.`)];
}

/** What JSON can say, but a database or a JavaScript object would not give back unchanged. */
function unstorable(value: unknown, pointer: string): ConfigurationIssue[] {
  const isBroken = (text: string) => /[\0\p{Cs}]/u.test(text);
  if (typeof value === 'string' && isBroken(value)) {
    return [invalid(pointer, 'Remove the NUL or the half of a character from this text.')];
  }
  if (typeof value === 'number' && !Number.isFinite(value))
    return [invalid(pointer, 'This number is too large.')];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    key === '__proto__' || isBroken(key)
      ? [invalid(pointerTo(pointer, key), 'Use another name for this key.')]
      : unstorable(child, pointerTo(pointer, key)),
  );
}

function forbiddenIn(json: unknown): ConfigurationIssue[] {
  if (typeof json !== 'object' || json === null || !('secret_refs' in json)) return forbiddenKeys(json);
  const { secret_refs: refs, ...rest } = json;
  if (typeof refs !== 'object' || refs === null) return forbiddenKeys(rest);
  // Its keys name secrets, as "api_key" does. Anything nested under them has no such excuse.
  const [name = '', nested] = Object.entries(refs).find(([, ref]) => typeof ref === 'object') ?? [];
  return [...forbiddenKeys(rest), ...forbiddenKeys(nested, pointerTo('/secret_refs', name))];
}

/** Everything that can be checked without the adapter. Forbidden keys come first, and alone. */
export function checkConfiguration(json: unknown): {
  configuration?: ProviderConfiguration;
  issues: ConfigurationIssue[];
} {
  const refuse = (issues: ConfigurationIssue[]) => ({ issues: issues.slice(0, MAX_ISSUES) });
  const forbidden = forbiddenIn(json);
  if (forbidden.length > 0) return refuse(forbidden);

  const { data: configuration, error } = ProviderConfiguration.safeParse(json, { error: wording });
  if (!configuration) return refuse(error.issues.flatMap(issuesOf));
  if (new TextEncoder().encode(JSON.stringify(configuration)).length > CONFIGURATION_LIMITS.bytes) {
    return refuse([
      invalid('/settings', `Keep a configuration under ${CONFIGURATION_LIMITS.bytes / 1024} KiB.`),
    ]);
  }
  const broken = unstorable(json, '');
  return broken.length > 0 ? refuse(broken) : { configuration, issues: [] };
}
