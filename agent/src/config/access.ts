import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';
import { type Machine, setEnabled, setSettings, setSourceConfig } from '../providers/actions';
import { findSetting } from '../providers/settings';
import { concernsProvider, isKey, parseValue, readKey, valueOfKey, writeKey } from './keys';
import type { KeyPath } from './paths';

const REMOTE_KEYS =
  'providerDir, providerSourceMode, machineProviders.TYPE.enabled and providerSettings.TYPE.SETTING';

function checked<T>(path: KeyPath, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new DroverError('INVALID_INPUT', `${path.join('.')}: ${result.error.issues[0]?.message}.`);
}

/** What may leave the machine. Commands, arguments and private settings can hold secrets. */
async function remoteView({ config, providers }: Machine) {
  const { providerDir, providerSourceMode, policy, recordings, machineProviders, providerSettings } =
    config.current;
  const listed = new Map((await providers.refresh()).providers.map((info) => [info.type, info]));
  const enabled = Object.keys(machineProviders).map((type) => [
    type,
    { enabled: listed.get(type)?.enabled ?? false },
  ]);
  const settings = Object.entries(providerSettings).map(([type, values]) => {
    const manifest = providers.manifestOf(type);
    const visible = Object.entries(values).filter(
      ([id]) => manifest && findSetting(manifest, id, { publicOnly: true }),
    );
    return [type, Object.fromEntries(visible)];
  });
  return {
    providerDir,
    providerSourceMode,
    machineProviders: Object.fromEntries(enabled),
    providerSettings: Object.fromEntries(settings),
    recordings,
    policy,
  };
}

export async function getConfig(machine: Machine, path: KeyPath): Promise<unknown> {
  if (machine.caller.kind === 'local' || machine.config.failure) return readKey(machine.config, path);
  if (path[0] === 'ideSettings' || (path[0] === 'machineProviders' && (path[2] ?? 'enabled') !== 'enabled')) {
    throw new DroverError('FORBIDDEN', `${path.join('.')} can only be read on the machine itself.`);
  }
  return valueOfKey(await remoteView(machine), path);
}

async function setProviderKey(machine: Machine, path: KeyPath, typed: unknown): Promise<unknown> {
  const [section, type = '', id = ''] = path;
  if (section === 'machineProviders') {
    const enabled = checked(path, z.boolean('Use true or false').default(false), parseValue(typed));
    return (await setEnabled(machine, { type, enabled })).enabled;
  }
  await machine.providers.refresh();
  const { manifest } = machine.providers.get(type).provider;
  const kind = manifest && findSetting(manifest, id)?.type;
  const value = (kind === 'string' || kind === 'select' ? typed : parseValue(typed)) ?? null;
  await setSettings(machine, { type, values: { [id]: value } });
  return value;
}

/** Sets a key, or removes it for `undefined`, if this caller may. Resolves to its new value. */
export async function setConfig(machine: Machine, path: KeyPath, typed: unknown): Promise<unknown> {
  const isLocal = machine.caller.kind === 'local';
  // Removing needs no manifest, so that what a deleted provider left behind can go.
  if (concernsProvider(path) && !(isLocal && typed === undefined))
    return setProviderKey(machine, path, typed);
  if (isLocal) {
    await writeKey(machine.config, path, typed);
    await machine.providers.refresh();
  } else if (isKey(path, 'providerDir')) {
    await setSourceConfig(machine, {
      providerDir: checked(path, z.string().nullable().default(null), typed),
    });
  } else if (isKey(path, 'providerSourceMode')) {
    const Mode = z.enum(['normal', 'no-upstream'], 'Use "normal" or "no-upstream"').default('normal');
    await setSourceConfig(machine, { providerSourceMode: checked(path, Mode, typed) });
  } else {
    throw new DroverError(
      'FORBIDDEN',
      `Only ${REMOTE_KEYS} can be changed remotely. Set this on the machine itself.`,
    );
  }
  return getConfig(machine, path).catch(() => null);
}
