/** What a provider runs, sets and types, read from its raw JSON so that no loader's leniency hides a part. */
import type { ReviewFact, SourceFile } from '../source';
import { escaped } from '../text';
import { type Definition, type Json, listIn, objectIn, type ProviderDefinition } from './definitions';

export type Fact = Omit<ReviewFact, 'change' | 'before'>;
type Found = [kind: Fact['kind'], label: string, field: string, value: string | undefined];
type Fields = [kind: Fact['kind'], label: string, field: string][];

const MANIFEST_FIELDS: Fields = [
  ['command', 'Program', 'binary'],
  ['command', 'Editor launcher', 'cli'],
  ['command', 'Editor locations', 'paths'],
  ['other', 'Debugging ports that it connects to', 'cdpPorts'],
  ['command', 'Version probe', 'versionCommand'],
  ['command', 'Sign-in probe arguments', 'readiness.signIn.args'],
  ['command', 'Model probe arguments', 'readiness.models.args'],
  ['other', 'Variables and files that the sign-in probe reads', 'readiness.signIn.unless'],
  ['other', 'Sign-in advice', 'readiness.signIn.advice'],
  ['command', 'Model discovery', 'modelDiscovery'],
  ['command', 'Model arguments', 'modelLaunchArgs'],
  ['command', 'Model values', 'modelLaunchValueMap'],
  ['command', 'Thinking arguments', 'thinkingLaunchArgs'],
  ['command', 'Thinking values', 'thinkingLevelMap'],
  ['command', 'New session arguments', 'resume.newSessionArgs'],
  ['command', 'Resume arguments', 'resume.resumeSessionArgs'],
  ['command', 'Resume arguments', 'resume.resumeArgs'],
  ['keys', 'Typed to stop', 'resume.stopCommand'],
  ['keys', 'Buttons that auto-approval presses', 'approvalPositiveHints'],
  ['other', 'Mode that sessions start in', 'acp.askingMode'],
  ['other', 'Options that sessions start with', 'acp.askingOptions'],
  ['other', 'Default auto-approve mode', 'autoApproveModes.default'],
  ['other', 'Auto-approves unless switched off', 'settings.autoApprove.default'],
  ['other', 'Auto-approve mode unless changed', 'settings.autoApproveMode.default'],
  ['other', 'Install advice', 'install'],
  ['other', 'Script hooks', 'overrides'],
  ['other', 'Transcript files', 'nativeHistory'],
  ['other', 'Transcript files', 'canonicalHistory'],
];

const SPEC_FIELDS: Fields = [
  ['keys', 'Typed at start', 'send_on_spawn'],
  ['keys', 'Typed to dismiss a start-up screen', 'startup_dismiss'],
  ['keys', 'Typed to submit a message', 'send_message.submit_key'],
  ['keys', 'Typed to erase the input', 'send_message.clear_keys'],
  ['keys', 'Typed to interrupt', 'interrupt_keys'],
  ['keys', 'Replies to terminal queries', 'osc_replies'],
  ['other', 'Trusts the folder before launch', 'pre_launch_trust'],
  ['other', 'Transcript files', 'native_history'],
];

/** Parts that are shown piece by piece, or hold nothing that runs. */
const TAKEN_APART = [
  'spawn',
  'auth',
  'compatibility',
  'settings',
  'spawn_args',
  'env',
  'control_bar',
  'states',
];
const LOOKS_RUNNABLE = /"\w*(command|args|argv|env|(?<!de|tran)script)\w*":/i;
const NAMES_KEYS = /key(?!_group)|shortcuts/;
const SCRIPT_PATH =
  /(^|\/)scripts\/|\.([cm]?[jt]s|(ba|z|fi)?sh|py|rb|pl|php|lua|ps1|bat|cmd|node|wasm|so|dylib)$/i;

const word = (value: unknown) =>
  typeof value === 'string' && /^[\w@%+=:,./{}~-]+$/.test(value) ? value : JSON.stringify(value);

const words = (...values: unknown[]) =>
  values
    .flat()
    .flatMap((value) => (value === undefined ? [] : word(value)))
    .join(' ');

function shown(kind: Fact['kind'], value: unknown): string | undefined {
  const json = JSON.stringify(value);
  if (value == null || ['[]', '{}', 'false'].includes(json)) return undefined;
  if (kind !== 'command') return json;
  return typeof value === 'string' ? value : words(value);
}

function* fieldsOf(json: Json, fields: Fields): Generator<Found> {
  for (const [kind, label, field] of fields) {
    const value = field.split('.').reduce<unknown>((parent, key) => objectIn(parent)[key], json);
    yield [kind, label, field, shown(kind, value)];
  }
  // A newer agent may act on a part that this version does not know.
  const known = [...TAKEN_APART, ...fields.map(([, , field]) => field.split('.')[0])];
  for (const [key, value] of Object.entries(json)) {
    if (!known.includes(key) && LOOKS_RUNNABLE.test(JSON.stringify({ [key]: value })))
      yield ['other', 'May name a command or script', key, shown('other', value)];
  }
}

function* variablesOf(env: unknown, field: string): Generator<Found> {
  for (const [name, value] of Object.entries(objectIn(env)))
    yield ['variable', 'Environment', `${field}.${name}`, `${word(name)}=${word(value)}`];
}

function* manifestFacts(manifest: Json): Generator<Found> {
  const spawn = objectIn(manifest.spawn);
  yield ['command', 'Launch', 'spawn', words(spawn.command, spawn.args)];
  yield* variablesOf(spawn.env, 'spawn.env');
  for (const [index, method] of listIn(manifest.auth).entries()) {
    yield ['command', 'Sign-in', `auth.${index}`, words(method.command, method.args)];
    yield* variablesOf(method.env, `auth.${index}.env`);
    const names = listIn(method.vars).map(({ name }) => name);
    yield ['variable', 'Read for sign-in', `auth.${index}.vars`, words(names)];
  }
  for (const [index, mode] of listIn(objectIn(manifest.autoApproveModes).modes).entries()) {
    const field = `autoApproveModes.modes.${index}`;
    yield ['command', 'Auto-approve arguments', `${field}.launchArgs`, words(mode.launchArgs)];
    yield ['command', 'Arguments that auto-approval removes', `${field}.removeArgs`, words(mode.removeArgs)];
  }
  yield* fieldsOf(manifest, MANIFEST_FIELDS);
}

function* specFacts(spec: Json): Generator<Found> {
  yield ['command', 'Launch', 'binary, spawn_args', words(spec.binary, spec.spawn_args)];
  yield* variablesOf(spec.env, 'env');
  yield* fieldsOf(spec, SPEC_FIELDS);
  const keysIn = (part: unknown) =>
    shown('keys', Object.fromEntries(Object.entries(objectIn(part)).filter(([key]) => NAMES_KEYS.test(key))));
  for (const [index, { action }] of listIn(spec.control_bar).entries())
    yield ['keys', 'Typed by a control', `control_bar.${index}.action`, keysIn(action)];
  for (const [index, { extract }] of listIn(spec.states).entries())
    yield [
      'keys',
      'Typed to answer a dialog',
      `states.${index}.extract.buttons`,
      keysIn(objectIn(extract).buttons),
    ];
}

export function factsOf({ manifest, specs }: ProviderDefinition): Fact[] {
  const from = ({ path, json }: Definition, find: (json: Json) => Iterable<Found>) =>
    [...find(json)].flatMap(([kind, label, field, value]) =>
      value ? { kind, label, file: path, field: escaped(field), value: escaped(value) } : [],
    );
  return [...from(manifest, manifestFacts), ...specs.flatMap((spec) => from(spec, specFacts))];
}

/** The files that are executable, are named like code, or are named by a command, a variable or keys. */
export function scriptsIn(files: SourceFile[], facts: Fact[]): SourceFile[] {
  const named = new Set(facts.flatMap(({ value }) => value.toLowerCase().split(/[^\p{L}\p{N}_.@+-]+/u)));
  return files.filter(
    ({ path, executable }) =>
      executable || SCRIPT_PATH.test(path) || named.has(path.slice(path.lastIndexOf('/') + 1).toLowerCase()),
  );
}
