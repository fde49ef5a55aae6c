import { DroverError } from '@drover/schemas/errors';
import { type KeyPath, setAt, valueAt } from './paths';
import type { ConfigStore } from './store';

/** The keys that `drover config set` takes, and whether each one's value is text. */
const SETTABLE: Record<string, 'text' | 'json'> = {
  providerDir: 'text',
  providerSourceMode: 'text',
  'machineProviders.TYPE.enabled': 'json',
  'machineProviders.TYPE.executable': 'text',
  'machineProviders.TYPE.args': 'json',
  'machineProviders.TYPE.skipSignInCheck': 'json',
  'providerSettings.TYPE.SETTING': 'json',
  'ideSettings.IDE.extensions.TYPE.enabled': 'json',
  'recordings.byDefault': 'json',
  'recordings.keystrokes': 'json',
  'recordings.maxFileMiB': 'json',
  'recordings.maxTotalMiB': 'json',
  'recordings.maxAgeDays': 'json',
  policy: 'json',
  'policy.allowRemoteSources': 'json',
  'policy.allowRemoteProviderSettings': 'json',
  'policy.pinUpstream': 'json',
  'policy.allowedFolders': 'json',
};

export function parseKey(key: string): KeyPath {
  const path = key.trim().split('.');
  // A setting's id may have dots of its own.
  return path[0] === 'providerSettings' && path.length > 3
    ? [...path.slice(0, 2), path.slice(2).join('.')]
    : path;
}

const leadsTo = (path: KeyPath, pattern: string) => {
  const parts = pattern.split('.');
  return path.every(
    (part, index) => part !== '' && (part === parts[index] || /^[A-Z]+$/.test(parts[index] ?? '')),
  );
};

export const isKey = (path: KeyPath, pattern: string) =>
  path.length === pattern.split('.').length && leadsTo(path, pattern);

const isKnown = (path: KeyPath) => Object.keys(SETTABLE).some((pattern) => leadsTo(path, pattern));

function unknownKey(path: KeyPath): DroverError {
  const keys = Object.keys(SETTABLE).join(', ');
  return new DroverError('INVALID_INPUT', `"${path.join('.')}" is not a config key. The keys are: ${keys}.`);
}

/** What was typed, read as JSON if it is that. */
export function parseValue(typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  try {
    return JSON.parse(typed.replace(/^\s*(true|false)\s*$/i, (word) => word.toLowerCase()));
  } catch {
    return typed;
  }
}

/** The value at a key of `config`, or null if it is not set. */
export function valueOfKey(config: object, path: KeyPath): unknown {
  const value = valueAt(config, path);
  if (value === undefined && !isKnown(path)) throw unknownKey(path);
  return value ?? null;
}

export function readKey(store: ConfigStore, path: KeyPath): unknown {
  if (store.failure) throw store.failure;
  return valueOfKey(store.current, path);
}

/** For callers on the machine. `undefined` removes the key, even one that Drover does not know. */
export function writeKey(store: ConfigStore, path: KeyPath, typed: unknown): Promise<void> {
  const kind = Object.entries(SETTABLE).find(([pattern]) => isKey(path, pattern))?.[1];
  return store.update((json) => {
    const isAllowed = typed === undefined ? isKnown(path) || valueAt(json, path) !== undefined : kind;
    if (!isAllowed) throw unknownKey(path);
    setAt(json, path, kind === 'text' ? typed : parseValue(typed));
    if (path[0] === 'providerDir') setAt(json, ['remoteProviderDir'], undefined);
    if (path[0] === 'providerSourceMode') setAt(json, ['disableUpstream'], undefined);
  });
}

/** Whether setting this key is checked against a provider's manifest. */
export const concernsProvider = (path: KeyPath) =>
  isKey(path, 'machineProviders.TYPE.enabled') || isKey(path, 'providerSettings.TYPE.SETTING');
