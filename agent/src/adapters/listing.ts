import type { AdapterInfo } from '@drover/schemas/adapter';
import type { Reason } from '@drover/schemas/errors';
import type { ProviderInfo, ProviderProblem } from '@drover/schemas/provider';
import type { Readiness } from '@drover/schemas/readiness';
import { own } from '../config/paths';
import type { Config } from '../config/schema';
import { DISABLED } from '../providers/standing';
import { refusalOf } from '../readiness/preflight';
import type { Adapter } from './load';
import type { Target } from './preflight';

/** A configuration is on wherever its adapter is, unless it has been switched off. */
export function isSwitchedOn({ type, adapterId, adapter }: Target, { machineAdapters }: Config): boolean {
  if (!adapter || !own(machineAdapters, adapterId)?.enabled) return false;
  return own(machineAdapters, type)?.enabled !== false;
}

export function refusalFor(
  target: Target,
  config: Config,
  readiness: Readiness | undefined,
): Reason | undefined {
  const { type, adapterId, adapter } = target;
  if (!adapter?.manifest) return refusalOf(readiness);
  if (!isSwitchedOn(target, config)) {
    const off = own(config.machineAdapters, adapterId)?.enabled ? type : adapterId;
    return { code: 'PROVIDER_DISABLED', message: `${DISABLED}. Run "drover provider enable ${off}" there.` };
  }
  if (adapter.manifest.capabilities.start_turn === 'unsupported')
    return { code: 'NOT_SUPPORTED', message: 'This adapter cannot start a turn.' };
  return refusalOf(readiness);
}

export const nameOf = ({ adapterId, adapter, configuration }: Target) =>
  configuration?.display_name ?? adapter?.manifest?.display_name ?? adapterId;

export function infoOf(target: Target, config: Config, readiness: Readiness | undefined): ProviderInfo {
  const { type, adapterId, adapter, configuration } = target;
  const capabilities = adapter?.manifest?.capabilities;
  const offers = (name: keyof NonNullable<typeof capabilities>) =>
    capabilities !== undefined && capabilities[name] !== 'unsupported';
  return {
    type,
    name: nameOf(target),
    category: 'adapter',
    origin: 'user',
    version: adapter?.manifest?.implementation_version ?? null,
    enabled: isSwitchedOn(target, config),
    spec: null,
    binary: null,
    installed: readiness?.installed ?? null,
    shadows: [],
    unavailable: refusalFor(target, config, readiness) ?? null,
    aliases: configuration ? [configuration.config_id] : [],
    icon: null,
    installHint: null,
    installedVersion: readiness?.version ?? null,
    modelOptions: offers('model_selection') ? (readiness?.models ?? []) : null,
    thinkingLevelOptions: offers('reasoning_controls') ? [] : null,
    canResume: { byId: offers('session_persistence') && offers('resume_turn'), latest: false },
    settings: [],
    autoApproveModes: [],
    autoApproveMode: null,
    conflict: null,
    stale: false,
    readiness,
    capabilities,
    adapter: { id: adapterId, configurationId: configuration?.config_id },
  };
}

export function adapterInfoOf({ id, package: from, manifest, fault }: Adapter, config: Config): AdapterInfo {
  const enabled = manifest !== null && own(config.machineAdapters, id)?.enabled === true;
  return { id, package: from, enabled, manifest, fault };
}

/** For one that has no row of its own, since its id is another's. */
export const problemOf = ({ package: { name }, fault }: Adapter): ProviderProblem => ({
  severity: 'error',
  origin: 'user',
  file: name,
  message: `${fault?.message} (${fault?.code})`,
});
