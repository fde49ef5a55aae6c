import { clip } from '@drover/schemas/text';
import { error, type Finding } from '../spec/findings';
import { regex } from '../spec/regex';
import { TimeLimit } from '../spec/time-limit';

const FLAGS = 'im';

/** Everything that it names must hold. */
export interface Answer {
  exitCode?: number;
  matches?: string;
  json?: Record<string, unknown>;
}

/** A sign that the agent has a way in which its sign-in probe does not know of. */
export interface OtherWayIn {
  variable?: string;
  file?: string;
  folderVariable?: string;
  matches?: string;
}

export interface SignInProbe {
  args: string[];
  signedIn?: Answer;
  signedOut?: Answer;
  unless?: OtherWayIn[];
  advice?: string;
}

export interface ModelsProbe {
  args: string[];
  json?: { list?: string; id?: string; where?: Record<string, unknown> };
}

/** A manifest's `readiness`. schemas/v1/provider.schema.json describes each key. */
export interface DeclaredReadiness {
  needsSignIn?: boolean;
  signIn?: SignInProbe;
  models?: ModelsProbe;
}

/** Undefined if the pattern ran out of time. */
export function matches(pattern: string, text: string): boolean | undefined {
  const ignore = () => {};
  const limit = TimeLimit.join({ pattern }, ignore);
  try {
    return limit.run(() => regex(pattern, FLAGS).test(text), { counted: false })?.value;
  } finally {
    limit.leave(ignore);
  }
}

export function* readinessFindings({ needsSignIn, signIn }: DeclaredReadiness = {}): Generator<Finding> {
  if (!signIn) return;
  const at = '/readiness/signIn';
  if (needsSignIn === false) yield error(at, 'Remove this, or "needsSignIn": false.');
  if (!signIn.signedIn && !signIn.signedOut) yield error(at, 'Add "signedIn", "signedOut" or both.');
  const unless = (signIn.unless ?? []).map((way, index) => [`${at}/unless/${index}`, way] as const);
  for (const [pointer, { variable, file }] of unless) {
    if ((variable === undefined) === (file === undefined)) yield error(pointer, 'Give "variable" or "file".');
    if (file !== undefined && !/^~?\//.test(file))
      yield error(`${pointer}/file`, 'Start it with "~/" or "/".');
  }
  const answers = [
    [`${at}/signedIn`, signIn.signedIn],
    [`${at}/signedOut`, signIn.signedOut],
  ] as const;
  for (const [pointer, { matches: pattern = '' } = {}] of [...answers, ...unless]) {
    try {
      regex(pattern, FLAGS);
    } catch {
      yield error(`${pointer}/matches`, `"${clip(pattern, 80)}" is not a valid regex.`);
    }
  }
}
