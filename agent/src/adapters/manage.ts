/** What the machine's operator does with adapters. No procedure leads here. */
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { AdapterInfo } from '@drover/schemas/adapter';
import type { ProviderConfiguration } from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { setAt } from '../config/paths';
import type { Machine } from '../providers/actions';
import { SecretStore } from '../secrets/store';
import { testAdapter, type Verdict } from './conformance/suite';
import { commit, stage, uninstall } from './install';
import { withConflicts } from './inventory';
import { adapterInfoOf } from './listing';
import { type Adapter, loadAdapter, type Surroundings } from './load';
import type { EntryPoint } from './packages';

export interface AddOptions {
  runScripts?: boolean;
  force?: boolean;
}

const loadAll = (entryPoints: EntryPoint[], surroundings: Surroundings) =>
  Promise.all(entryPoints.map((entryPoint) => loadAdapter(entryPoint, surroundings)));

async function installed({ providers }: Machine): Promise<Adapter[]> {
  await providers.adapters.loaded;
  return providers.adapters.installed;
}

/** A switch left from an earlier adapter of that id must not start a new one. */
function forgetSwitches({ config }: Machine, ids: string[]): Promise<void> | undefined {
  const isTheirs = (type: string) => ids.includes(type.split(':')[0] ?? '');
  const types = Object.keys(config.current.machineAdapters).filter(isTheirs);
  if (types.length === 0) return undefined;
  return config.update((json) => {
    for (const type of types) setAt(json, ['machineAdapters', type], undefined);
  });
}

export async function addAdapter(
  machine: Machine & Surroundings,
  spec: string,
  options: AddOptions,
): Promise<AdapterInfo[]> {
  await using staged = await stage(spec, machine.home.adapters, options);
  const [present, loaded] = await Promise.all([installed(machine), loadAll(staged.entryPoints, machine)]);
  const others = present.filter((each) => each.package.name !== staged.name);
  const isProviderType = (type: string) => machine.providers.has(type);
  const added = withConflicts([...others, ...loaded], isProviderType).slice(others.length);
  const fault = added.find((each) => each.fault)?.fault;
  if (fault && !options.force) throw new DroverError(fault.code, `Nothing was installed. ${fault.message}`);
  await forgetSwitches(
    machine,
    added.map(({ id }) => id).filter((id) => !present.some((each) => each.id === id)),
  );
  await commit(machine.home, staged);
  return added.map((adapter) => adapterInfoOf(adapter, machine.config.current));
}

/** By its package's name first, which is the only way to name the loser of a conflict. */
function named(adapters: Adapter[], typed: string): Adapter[] {
  const name = typed.trim().toLowerCase();
  const ofPackage = adapters.filter((each) => each.package.name === name);
  return ofPackage.length > 0 ? ofPackage : adapters.filter(({ id }) => id === name).slice(0, 1);
}

/** Removes the whole package, and returns the adapters that it had. */
export async function removeAdapter(machine: Machine, name: string): Promise<AdapterInfo[]> {
  const all = await installed(machine);
  const [adapter] = named(all, name);
  if (!adapter)
    throw new DroverError(
      'ADAPTER_NOT_INSTALLED',
      `No adapter "${name}" is installed. See "drover adapter list".`,
    );
  const removed = all.filter(({ dir }) => dir === adapter.dir);
  // An adapter that lost its id to one of these gets it now, and must not inherit its switch or its secrets.
  const held = removed.filter((each) => all.find(({ id }) => id === each.id) === each).map(({ id }) => id);
  await new SecretStore(machine.home).revokeAll(held);
  await forgetSwitches(machine, held);
  await uninstall(machine.home, adapter.dir);
  return removed.map((each) => adapterInfoOf(each, machine.config.current));
}

/** Tests an installed adapter, or else a package, which is installed in a temporary folder for as long. */
export async function testAdapters(
  machine: Machine & Surroundings,
  name: string,
  options: AddOptions & { configuration?: ProviderConfiguration },
): Promise<Verdict[]> {
  const { configuration } = options;
  const present = existsSync(name) ? [] : named(await installed(machine), name);
  // A bare word is more likely a mistyped id than a package that is meant to be fetched and run.
  if (present.length === 0 && !existsSync(name) && !/[/@]/.test(name)) {
    const message = `No adapter "${name}" is installed. To test a package from a registry, give NAME@VERSION.`;
    throw new DroverError('ADAPTER_NOT_INSTALLED', message);
  }
  await using staged = present.length > 0 ? undefined : await stage(name, tmpdir(), options);
  const adapters = staged ? await loadAll(staged.entryPoints, machine) : present;
  const meant = adapters.filter(({ id }) => id === configuration?.adapter_id);
  const verdicts: Verdict[] = [];
  for (const adapter of meant.length > 0 ? meant : adapters)
    verdicts.push(await testAdapter(machine.home, adapter, configuration));
  return verdicts;
}
