import type { AdapterInfo } from '@drover/schemas/adapter';
import { type ProviderConfiguration, typeOfConfiguration } from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import type { ProviderInfo, ProviderProblem } from '@drover/schemas/provider';
import { type Readiness, readinessOf } from '@drover/schemas/readiness';
import pLimit, { type LimitFunction } from 'p-limit';
import type { ConfigStore } from '../config/store';
import type { ConfigurationStore } from '../configurations/store';
import type { LaunchRequest } from '../providers/launch';
import { MAX_AGE_MS } from '../readiness/checks';
import { SecretStore } from '../secrets/store';
import { issuesWith } from './check-configuration';
import { Inventory, isInConflict } from './inventory';
import { type AdapterLaunchable, planAdapterLaunch } from './launchable';
import { adapterInfoOf, infoOf, isSwitchedOn, problemOf, refusalFor } from './listing';
import type { Adapter, Surroundings } from './load';
import { foregonePreflight, preflightOf, type Target } from './preflight';

const MAX_PARALLEL_RUNS = 3;
const MAX_WAITING_CHECKS = 20;

interface AdapterProvidersOptions extends Omit<Surroundings, 'signal'> {
  config: ConfigStore;
  configurations: ConfigurationStore;
  isProviderType(type: string): boolean;
  changed(): void;
}

interface Probe {
  /** All that the result depends on. */
  inputs: unknown[];
  startedAt: number;
  result: Promise<Readiness>;
  isRunning: boolean;
  /** The latest result, which stands while a newer one is awaited. */
  readiness?: Readiness;
}

/** The installed adapters and the team's configurations of them, as providers. */
export class AdapterProviders {
  readonly #closed = new AbortController();
  readonly #surroundings: Surroundings;
  readonly #inventory: Inventory;
  readonly #probes = new Map<string, Probe>();
  /** Each adapter has its own, so that one whose preflight hangs holds up no other. */
  readonly #queues = new WeakMap<object, Record<'usual' | 'urgent', LimitFunction>>();
  readonly #checks = pLimit(MAX_PARALLEL_RUNS);

  constructor(private readonly options: AdapterProvidersOptions) {
    this.#surroundings = { ...options, signal: this.#closed.signal };
    const changed = () => {
      options.changed();
      void this.#probeLoaded();
    };
    this.#inventory = new Inventory({ ...options, ...this.#surroundings, changed });
  }

  /** Settles once every adapter has loaded or failed, which takes a bounded time. */
  get loaded(): Promise<unknown> {
    return this.#inventory.settled;
  }

  discover(): void {
    this.#inventory.discover();
  }

  get installed(): Adapter[] {
    return this.#inventory.all;
  }

  get packages(): AdapterInfo[] {
    return this.#inventory.all.map((adapter) => adapterInfoOf(adapter, this.options.config.current));
  }

  get infos(): ProviderInfo[] {
    return this.#targets.map((target) => this.#infoOf(target));
  }

  get problems(): ProviderProblem[] {
    return this.#inventory.all.filter(isInConflict).map(problemOf);
  }

  /** By its type, or a configuration by its id, among those that have loaded. */
  known(name: string): ProviderInfo | undefined {
    const target = this.#named(name);
    return target && this.#infoOf(target);
  }

  /** As `known`, but it waits if the name may be that of one still loading. */
  async find(name: string): Promise<ProviderInfo | undefined> {
    await this.#inventory.until(() => this.#named(name)?.adapter !== undefined);
    return this.known(name);
  }

  /** Probes those that are switched on, where the last result is old or something has changed. */
  async probeEnabled(): Promise<void> {
    await this.loaded;
    await this.#probeLoaded();
  }

  /** The caller decides whether one that is switched off may be probed. */
  detect(type: string): Promise<Readiness> {
    return this.#probe(this.#target(type), { again: true });
  }

  async resolveLaunch(request: LaunchRequest): Promise<AdapterLaunchable> {
    const { config, home } = this.options;
    const before = this.#target(request.type);
    // Asked again before a refusal, as someone may just have put it right.
    if (isSwitchedOn(before, config.current))
      await this.#probe(before, { again: !this.#probes.get(before.type)?.readiness?.launchable });
    const target = this.#target(request.type);
    const refusal = refusalFor(target, config.current, this.#readinessOf(target));
    if (refusal) throw DroverError.from(refusal);
    return planAdapterLaunch(home, target, request);
  }

  /** Checks a configuration's settings with its adapter's own model. */
  async check(configuration: ProviderConfiguration) {
    if (this.#checks.pendingCount >= MAX_WAITING_CHECKS)
      throw new DroverError('LIMIT_EXCEEDED', 'This machine is busy checking adapters. Try again.');
    await this.find(configuration.adapter_id);
    return this.#checks(() => issuesWith(this.#inventory.all, configuration, this.#surroundings));
  }

  close(): void {
    this.#closed.abort();
  }

  get #targets(): Target[] {
    const adapters = this.#inventory.all.filter((each) => !isInConflict(each));
    const configured = this.options.configurations.all.flatMap((configuration) => {
      const adapterId = configuration.adapter_id;
      const adapter = adapters.find(({ id }) => id === adapterId);
      // It would be untrue to call an adapter missing that may be about to load.
      if (!adapter && this.#inventory.isLoading) return [];
      return { type: typeOfConfiguration(configuration), adapterId, adapter, configuration };
    });
    return [
      ...adapters.map((adapter) => ({ type: adapter.id, adapterId: adapter.id, adapter })),
      ...configured,
    ];
  }

  #named(name: string): Target | undefined {
    const wanted = name.trim().toLowerCase();
    const targets = this.#targets;
    return (
      targets.find(({ type }) => type === wanted) ??
      targets.find(({ configuration }) => configuration?.config_id === wanted)
    );
  }

  #probeLoaded(): Promise<unknown> {
    const targets = this.#closed.signal.aborted ? [] : this.#targets;
    for (const type of this.#probes.keys())
      if (!targets.some((target) => target.type === type)) this.#probes.delete(type);
    const wanted = targets.filter((each) => isSwitchedOn(each, this.options.config.current));
    return Promise.all(wanted.map((target) => this.#probe(target)));
  }

  #target(type: string): Target {
    const target = this.#targets.find((each) => each.type === type);
    if (target) return target;
    throw new DroverError('PROVIDER_NOT_FOUND', `${type} has just been removed from this machine.`);
  }

  #infoOf(target: Target): ProviderInfo {
    return infoOf(target, this.options.config.current, this.#readinessOf(target));
  }

  #readinessOf(target: Target): Readiness | undefined {
    const foregone = foregonePreflight(target);
    if (foregone) return readinessOf(foregone, this.#inventory.discoveredAt);
    return isSwitchedOn(target, this.options.config.current)
      ? this.#probes.get(target.type)?.readiness
      : undefined;
  }

  #queuesOf(owner: object) {
    const queues = this.#queues.get(owner) ?? {
      usual: pLimit(MAX_PARALLEL_RUNS),
      urgent: pLimit(MAX_PARALLEL_RUNS),
    };
    this.#queues.set(owner, queues);
    return queues;
  }

  #probe(target: Target, { again = false } = {}): Promise<Readiness> {
    const { type, adapter, configuration } = target;
    const secrets = Object.keys(configuration?.secret_refs ?? {}).length > 0;
    const inputs = [
      adapter,
      JSON.stringify(configuration),
      secrets && new SecretStore(this.options.home).signature(),
    ];
    const last = this.#probes.get(type);
    const isSame = last?.inputs.every((input, index) => input === inputs[index]);
    const isRecent = last && !again && Math.abs(Date.now() - last.startedAt) < MAX_AGE_MS;
    if (last && isSame && (isRecent || last.isRunning)) return last.result;
    const result = this.#queuesOf(adapter ?? target)[again ? 'urgent' : 'usual'](async () => {
      const readiness = readinessOf(await preflightOf(target, this.#surroundings), Date.now());
      Object.assign(probe, { readiness, isRunning: false });
      if (!this.#closed.signal.aborted) this.options.changed();
      return readiness;
    });
    const probe: Probe = {
      inputs,
      startedAt: Date.now(),
      result,
      isRunning: true,
      readiness: last?.readiness,
    };
    this.#probes.set(type, probe);
    return result;
  }
}
