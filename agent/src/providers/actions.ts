import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import type {
  ProviderDetection,
  ProviderInfo,
  ProviderListing,
  ProviderSourceMode,
} from '@drover/schemas/provider';
import { setAt } from '../config/paths';
import { requirePolicy } from '../config/policy';
import type { Config } from '../config/schema';
import type { ConfigStore } from '../config/store';
import { expandTilde, type Home } from '../home';
import type { ProviderCatalog } from './catalog';
import { isWithin, realPath, untrustedDirs, userDirOf } from './places';
import { loadRoot } from './root';
import { checkSettings } from './settings';
import { DISABLED, faultOf, isRemotelyChosen } from './standing';

/** What these actions need, which a daemon's call and a command with no daemon both have. */
export interface Machine {
  home: Home;
  config: ConfigStore;
  providers: ProviderCatalog;
  caller: Caller;
}

async function entryNow({ providers }: Machine, name: string) {
  await providers.refresh();
  // So that an adapter that is still loading is not reported as unknown.
  await providers.adapterNamed(name);
  return providers.get(name);
}

async function infoNow({ providers }: Machine, type: string): Promise<ProviderInfo> {
  const info = (await providers.recheck()).providers.find((each) => each.type === type);
  if (info) return info;
  throw new DroverError('PROVIDER_NOT_FOUND', `${type} has just been removed from this machine.`);
}

export async function setEnabled(machine: Machine, input: { type: string; enabled: boolean }) {
  requirePolicy(machine, 'allowRemoteProviderSettings');
  const { userDir } = await machine.providers.refresh();
  const adapter = await machine.providers.adapterNamed(input.type);
  if (adapter) {
    await machine.config.update((json) =>
      setAt(json, ['machineAdapters', adapter.type, 'enabled'], input.enabled),
    );
    return infoNow(machine, adapter.type);
  }
  const { provider } = machine.providers.get(input.type);
  const { type } = provider;
  await machine.config.update((json, config) => {
    if (userDirOf(machine.home, config) !== userDir) {
      throw new DroverError(
        'PROVIDER_NOT_FOUND',
        'The provider folder has just changed. Look again, and retry.',
      );
    }
    setAt(json, ['machineProviders', type, 'enabled'], input.enabled);
    if (!isRemotelyChosen(provider, config)) return;
    const others = config.remoteProviderDir?.enabled.filter((each) => each !== type) ?? [];
    setAt(json, ['remoteProviderDir', 'enabled'], input.enabled ? [...others, type] : others);
  });
  return infoNow(machine, type);
}

/** `null` puts a setting back to its default. */
export async function setSettings(
  machine: Machine,
  input: { type: string; values: Record<string, unknown> },
) {
  requirePolicy(machine, 'allowRemoteProviderSettings');
  const entry = await entryNow(machine, input.type);
  const { type, manifest } = entry.provider;
  if (!manifest) throw new DroverError('PROVIDER_INVALID', faultOf(entry)?.message ?? `${type} is broken.`);
  checkSettings(manifest, input.values, machine.caller.kind !== 'local');
  await machine.config.update((json) => {
    // A mode that was picked earlier would otherwise outlast switching auto-approval off.
    const values =
      input.values.autoApprove === false ? { autoApproveMode: null, ...input.values } : input.values;
    for (const [id, value] of Object.entries(values))
      setAt(json, ['providerSettings', type, id], value ?? undefined);
  });
  return infoNow(machine, type);
}

function checkRemoteDir(home: Home, config: Config, providerDir: string): void {
  if (!isAbsolute(expandTilde(providerDir))) {
    throw new DroverError(
      'INVALID_INPUT',
      'Give the provider directory as a full path, starting with "/" or "~/".',
    );
  }
  const real = realPath(userDirOf(home, { providerDir }));
  if (real === realPath(home.providers)) return;
  const reserved = [...untrustedDirs(home), realPath(home.upstream)];
  if (reserved.some((dir) => isWithin(real, dir) || isWithin(dir, real))) {
    throw new DroverError(
      'FORBIDDEN',
      'The provider directory may not lead into, or contain, sources, uploads or session storage. Choose another.',
    );
  }
  if (config.policy.allowedFolders?.every((dir) => !isWithin(real, realPath(expandTilde(dir))))) {
    throw new DroverError('POLICY_FORBIDS', "That folder is outside this machine's policy.allowedFolders.");
  }
}

export interface SourceConfig {
  /** Blank or null for the default. Absent leaves it as it is. */
  providerDir?: string | null;
  providerSourceMode?: ProviderSourceMode;
}

export async function setSourceConfig(machine: Machine, input: SourceConfig): Promise<ProviderListing> {
  requirePolicy(machine, 'allowRemoteSources');
  requirePolicy(machine, 'allowRemoteProviderSettings');
  const { home, caller } = machine;
  await machine.config.update((json, config) => {
    if (input.providerSourceMode) setAt(json, ['providerSourceMode'], input.providerSourceMode);
    if (input.providerDir === undefined) return;
    const providerDir = input.providerDir?.trim() || undefined;
    const dir = userDirOf(home, { providerDir });
    if (caller.kind !== 'local') {
      if (dir === userDirOf(home, config)) return;
      if (providerDir) checkRemoteDir(home, config, providerDir);
      for (const { type } of loadRoot({ origin: 'user', dir, excluded: untrustedDirs(home) }).providers) {
        if (Object.hasOwn(config.machineProviders, type))
          setAt(json, ['machineProviders', type, 'enabled'], false);
      }
    }
    setAt(json, ['providerDir'], providerDir);
    // This also holds back providers that only appear in the folder later.
    const isRemote = caller.kind !== 'local' && providerDir !== undefined;
    setAt(json, ['remoteProviderDir'], isRemote ? { dir: providerDir, enabled: [] } : undefined);
  });
  return machine.providers.reload();
}

/** Copies a built-in or external provider into the user folder, where it can be patched. */
export async function overrideProvider(
  machine: Machine,
  name: string,
): Promise<{ type: string; dir: string }> {
  requirePolicy(machine, 'allowRemoteSources');
  const entry = await entryNow(machine, name);
  const { type, category, origin, dir: from } = entry.provider;
  const fault = entry.conflict && faultOf(entry);
  if (fault) throw DroverError.from(fault);
  const dir = join(machine.providers.listing().userDir, category, type);
  if (origin === 'user' || existsSync(dir)) {
    throw new DroverError(
      'INVALID_INPUT',
      `The user folder already has ${type}. Edit that copy, or remove it first.`,
    );
  }
  const staging = join(dirname(dir), `.${type}-${randomUUID()}`);
  const real = realPath(from);
  try {
    await mkdir(dirname(dir), { recursive: true });
    const filter = (path: string) => isWithin(realPath(path), real);
    await cp(real, staging, { recursive: true, dereference: true, filter });
    await rename(staging, dir);
  } catch (cause) {
    await rm(staging, { recursive: true, force: true }).catch(() => undefined);
    const { code } = cause as NodeJS.ErrnoException;
    throw new DroverError(
      'FOLDER_NOT_READABLE',
      `${type} could not be copied to the user folder (${code}).`,
      { cause },
    );
  }
  await machine.providers.refresh();
  return { type, dir };
}

/** For callers anywhere: it probes nothing that is disabled. */
export async function detectEnabled(machine: Machine, name: string): Promise<ProviderDetection> {
  const { providers } = machine;
  const listing = await providers.refresh();
  const adapter = await providers.adapterNamed(name);
  const type = adapter?.type ?? providers.get(name).provider.type;
  const { enabled } = adapter ?? listing.providers.find((each) => each.type === type) ?? {};
  if (!enabled) throw new DroverError('PROVIDER_DISABLED', DISABLED);
  return detectFor(machine, type);
}

async function detectFor({ providers, caller }: Machine, type: string): Promise<ProviderDetection> {
  const { lookup, ...detection } = await providers.detect(type);
  return caller.kind === 'local' ? { ...detection, lookup } : detection;
}

/** Probes one provider or all. Only on the machine itself does that include the disabled. */
export async function detect(machine: Machine, name?: string): Promise<ProviderDetection[]> {
  const isLocal = machine.caller.kind === 'local';
  if (name !== undefined && !isLocal) return [await detectEnabled(machine, name)];
  if (name === undefined) await machine.providers.adapters.loaded;
  const { providers } = await machine.providers.refresh();
  const types =
    name === undefined
      ? providers.filter((each) => isLocal || each.enabled).map((each) => each.type)
      : [name];
  return Promise.all(types.map((type) => detectFor(machine, type)));
}
