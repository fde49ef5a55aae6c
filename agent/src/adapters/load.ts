import { homedir } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { ADAPTER_API_VERSION, type AdapterInfo, AdapterManifest, Identifier } from '@drover/schemas/adapter';
import { DroverError, reasonOf } from '@drover/schemas/errors';
import { forbiddenKeys } from '@drover/schemas/forbidden-keys';
import { isRecord } from '@drover/schemas/record';
import { clip } from '@drover/schemas/text';
import type { Home } from '../home';
import type { Log } from '../log';
import { SecretStore } from '../secrets/store';
import { adapterEnvironment } from './environment';
import type { EntryPoint } from './packages';
import { AdapterProcess } from './process';
import type { Description } from './protocol';
import { Redactor, withoutPaths } from './redactor';

const MAX_MANIFEST_LENGTH = 64 * 1024;

export interface Adapter extends Omit<EntryPoint, 'fault'>, Pick<AdapterInfo, 'id' | 'manifest' | 'fault'> {
  /** What its definition offers to `adapter test`, unchecked. */
  conformance?: unknown;
}

export interface Surroundings {
  home: Home;
  log: Log;
  /** Ends the adapter's process. */
  signal?: AbortSignal;
}

/** Runs the adapter's code for as long as `use` takes. */
export async function withProcess<T>(
  adapter: Pick<Adapter, 'id' | 'file'>,
  { home, log, signal }: Surroundings,
  use: (process: AdapterProcess, redactor: Redactor) => Promise<T>,
): Promise<T> {
  const env = await adapterEnvironment();
  signal?.throwIfAborted();
  const redactor = new Redactor(new SecretStore(home).valuesFor(adapter.id), [adapter.file]);
  const process = new AdapterProcess({
    entry: adapter.file,
    cwd: homedir(),
    env,
    redactor,
    onFailure: (detail) => log.warn(`The adapter ${adapter.id} failed: ${detail}`),
  });
  const kill = () => process.kill();
  signal?.addEventListener('abort', kill);
  try {
    return await use(process, redactor);
  } finally {
    signal?.removeEventListener('abort', kill);
    kill();
  }
}

const withoutDraft = (schema: unknown) => (isRecord(schema) ? { ...schema, $schema: undefined } : schema);

function checkedManifest({ manifest, modelSchema, missing }: Description): AdapterManifest {
  // First, since all else may differ in another version.
  const wanted = isRecord(manifest) ? manifest.plugin_api_version : undefined;
  if (wanted !== undefined && wanted !== ADAPTER_API_VERSION) {
    throw new DroverError(
      'ADAPTER_API_INCOMPATIBLE',
      `It is written for adapter API ${clip(JSON.stringify(wanted), 32)}, and this agent has "${ADAPTER_API_VERSION}". Install a version of it for that API.`,
    );
  }
  if (missing.length > 0) {
    throw new DroverError(
      'ADAPTER_LOAD_FAILED',
      `Its entry point's default export is no adapter definition: it lacks ${missing.join(', ')}.`,
    );
  }
  if (JSON.stringify(manifest).length > MAX_MANIFEST_LENGTH)
    throw new DroverError('ADAPTER_LOAD_FAILED', 'Its manifest is larger than the limit of 64 KiB.');
  const [unsafe] = [Object(manifest).configuration_schema, modelSchema].flatMap((schema) =>
    forbiddenKeys(schema, '/configuration_schema'),
  );
  if (unsafe) {
    throw new DroverError(
      'ADAPTER_MANIFEST_UNSAFE',
      `Its settings could choose what runs, or hold a secret, at ${clip(unsafe.pointer, 200)}. Remove that setting.`,
    );
  }
  const { data, error } = AdapterManifest.safeParse(manifest);
  if (!data) {
    const issues = error.issues.map(({ path, message }) => `${path.join('.') || 'manifest'}: ${message}`);
    throw new DroverError(
      'ADAPTER_LOAD_FAILED',
      `Its manifest is not valid. ${clip(withoutPaths(issues.join('. ')), 500)}.`,
    );
  }
  if (!isDeepStrictEqual(withoutDraft(data.configuration_schema), withoutDraft(modelSchema))) {
    throw new DroverError(
      'ADAPTER_SCHEMA_MISMATCH',
      "Its manifest's configuration_schema is not that of its settings model. Set it with configurationSchemaOf().",
    );
  }
  return data;
}

/** Imports the entry point in a process of its own. What goes wrong becomes the adapter's `fault`. */
export async function loadAdapter(entryPoint: EntryPoint, surroundings: Surroundings): Promise<Adapter> {
  const adapter = { ...entryPoint, id: entryPoint.name, manifest: null, fault: entryPoint.fault ?? null };
  if (adapter.fault) return adapter;
  try {
    const description = await withProcess(adapter, surroundings, (process) => process.call('describe'));
    adapter.id = Identifier.safeParse(Object(description.manifest).adapter_id).data ?? adapter.id;
    return { ...adapter, manifest: checkedManifest(description), conformance: description.conformance };
  } catch (error) {
    return { ...adapter, fault: reasonOf(error) };
  }
}
