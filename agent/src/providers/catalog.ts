import { DroverError } from '@drover/schemas/errors';
import type { ProviderDetection, ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import { isEditorCategory } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import { AdapterProviders } from '../adapters/providers';
import { own } from '../config/paths';
import { describeProblem, isError } from '../config/problem';
import type { Config } from '../config/schema';
import type { ConfigStore } from '../config/store';
import { ConfigurationStore } from '../configurations/store';
import type { EditorAccess } from '../editors/access';
import { learnLoginPath, relearnLoginPath } from '../readiness/login-path';
import { detectionOf } from '../readiness/preflight';
import { ProviderReadiness, patiently } from '../readiness/provider-readiness';
import type { Spec } from '../spec/types';
import { Verifier } from '../workbench/verifier';
import { type Launchable, type LaunchRequest, planEditorLaunch, planLaunch } from './launch';
import { type Entry, mergeRoots, type SourceChoice } from './layers';
import { listingOf } from './listing';
import type { Manifest } from './manifest';
import { noticesOf } from './notices';
import { userDirOf } from './places';
import { Roots, type RootsOptions } from './roots';
import { chooseSpec } from './specs';
import { isEnabled, isRemotelyChosen } from './standing';
import type { FolderWatcher, StartWatching } from './watcher';

export type { Launchable, LaunchRequest };

/** How often the daemon looks for programs that were installed or removed. */
const RECHECK_MS = 5000;

export interface CatalogOptions extends RootsOptions {
  config: ConfigStore;
  /** By default, those that the machine last stored. */
  configurations?: ConfigurationStore;
  /** Follow edits to the user folder and to the config, as the daemon does. */
  watch: boolean;
  /** Replay recordings to tell which providers are verified. By default, only when watching. */
  verify?: boolean;
  chosenSource?: SourceChoice;
  startWatching?: StartWatching;
}

/** The part of the config that decides what is loaded. */
const sourcesOf = (config: Config) =>
  JSON.stringify([config.providerDir, config.providerSourceMode, config.policy.pinUpstream]);

/** Every provider that this machine has, and how each stands. */
export class ProviderCatalog {
  readonly adapters: AdapterProviders;
  readonly #configurations: ConfigurationStore;
  readonly #roots: Roots;
  readonly #readiness: ProviderReadiness;
  readonly #verifier: Verifier | undefined;
  readonly #listeners = new Set<() => void>();
  #entries = new Map<string, Entry>();
  /** The config that the entries were loaded under. Judging them by another could enable the wrong ones. */
  #config: Config;
  #published: { listing: ProviderListing; json: string; loaded: unknown[] } | undefined;
  #notices = new Set<string>();
  #watcher: FolderWatcher | undefined;
  #stopFollowing: (() => void) | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #nextRefresh: Promise<void> | undefined;
  #reloadWanted = false;
  #closed = false;

  private constructor(private readonly options: CatalogOptions) {
    this.#roots = new Roots(options);
    this.#config = options.config.current;
    this.#readiness = new ProviderReadiness({
      log: options.log,
      config: () => this.#config,
      entries: () => this.#entries.values(),
      changed: () => this.#publish(),
    });
    this.#configurations = options.configurations ?? new ConfigurationStore(options);
    this.adapters = new AdapterProviders({
      ...options,
      configurations: this.#configurations,
      isProviderType: (type) => this.has(type),
      changed: () => this.#publish(),
    });
    if (options.verify ?? options.watch)
      this.#verifier = new Verifier({
        ...options,
        probe: (entry) => this.#readiness.version(entry),
        changed: () => this.#publish(),
      });
  }

  static async open(options: CatalogOptions): Promise<ProviderCatalog> {
    await learnLoginPath(options.log);
    const catalog = new ProviderCatalog(options);
    if (options.watch) catalog.#follow();
    await catalog.#inTurn(() => catalog.#loadAll({ undoEdits: options.watch }));
    if (options.watch) void catalog.#probeEnabled();
    return catalog;
  }

  listing(): ProviderListing {
    this.#readiness.checks.flush();
    return this.#published?.listing ?? this.#publish();
  }

  /** Called when the listing, a manifest or a spec has changed. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The same object for as long as the spec's file is unchanged. */
  specOf(type: string): Spec | undefined {
    const entry = this.#entries.get(type);
    if (!entry || entry.conflict || entry.provider.error) return undefined;
    // A spec holds keys to press, so one that nobody has enabled must not reach a running session.
    if (isRemotelyChosen(entry.provider, this.#config) && !isEnabled(entry.provider, this.#config))
      return undefined;
    return chooseSpec(entry.provider.specs, this.#readiness.checks.version(type))?.spec;
  }

  /** For a session of an `ide` or `extension` provider. Nothing means that it keeps what it has. */
  editorAccessOf(type: string): EditorAccess | undefined {
    const entry = this.#entries.get(type);
    return this.#readiness.editorAccess(isEditorCategory(entry?.provider.category) ? entry : undefined);
  }

  /** Whether a declarative provider has this type. */
  has(type: string): boolean {
    return this.#entries.has(type);
  }

  /** Nothing for an adapter, or a provider that is broken or gone. */
  manifestOf(type: string): Manifest | undefined {
    return this.#entries.get(type)?.provider.manifest;
  }

  /** The adapter or configuration that a name means, unless it means a declarative provider. */
  async adapterNamed(name: string): Promise<ProviderInfo | undefined> {
    if (this.has(name.trim().toLowerCase())) return undefined;
    const adapter = this.#find(name) ? this.adapters.known(name) : await this.adapters.find(name);
    // Anyone who may configure the team could otherwise take over a provider's alias.
    return adapter?.adapter?.configurationId && this.#find(name) ? undefined : adapter;
  }

  /** Finds a declarative provider by its type or an alias. */
  get(name: string): Entry {
    const entry = this.#find(name);
    if (entry) return entry;
    const adapter = this.adapters.known(name);
    if (adapter) {
      const message = `${adapter.type} is an adapter, so it has no files or settings of a provider. See "drover adapter --help", and Settings for its configurations.`;
      throw new DroverError('NOT_SUPPORTED', message);
    }
    const broken = this.listing().problems.find(
      (problem) => isError(problem) && problem.file.split('/').includes(name.trim().toLowerCase()),
    );
    if (broken) throw new DroverError('PROVIDER_INVALID', describeProblem(broken));
    throw new DroverError(
      'PROVIDER_NOT_FOUND',
      `There is no provider "${clip(name, 128)}" on this machine. See "drover provider list".`,
    );
  }

  /** Catches up with the config, the user folder and the programs that are installed now. */
  async refresh(): Promise<ProviderListing> {
    // Callers share a turn that has not begun, which keeps the queue short however many there are.
    this.#nextRefresh ??= this.#inTurn(() => {
      this.#nextRefresh = undefined;
      return this.#catchUp();
    });
    await this.#nextRefresh;
    return this.listing();
  }

  /** As `refresh`, and then `withVersions`. */
  async recheck(): Promise<ProviderListing> {
    await this.refresh();
    return this.withVersions();
  }

  /** The listing, after a moment's wait for the probes of enabled providers. */
  async withVersions(): Promise<ProviderListing> {
    await this.#probeEnabled();
    return this.listing();
  }

  /** Reads every origin again, the unwatched ones too. Call it after changing a source or a choice. */
  async reload(): Promise<ProviderListing> {
    this.#readiness.checks.expire();
    this.#reloadWanted = true;
    return this.recheck();
  }

  /** Probes a provider now. The caller decides whether a disabled one may be, and who may see its `lookup`. */
  async detect(name: string): Promise<ProviderDetection> {
    const adapter = await this.adapterNamed(name);
    if (!adapter) return this.#readiness.detect(this.get(name));
    await relearnLoginPath(this.options.log);
    return detectionOf(adapter.type, await this.adapters.detect(adapter.type));
  }

  async resolveLaunch(request: LaunchRequest): Promise<Launchable> {
    await this.refresh();
    const adapter = await this.adapterNamed(request.type);
    if (adapter) return this.adapters.resolveLaunch({ ...request, type: adapter.type });
    await this.#readiness.clearLaunch(this.get(request.type), request);
    // Looked up again, since it may have been changed or disabled during the probe.
    const entry = this.get(request.type);
    const { manifest, type } = entry.provider;
    const { choice, program, executable, unavailable } = this.#readiness.standing(entry);
    if (unavailable?.code === 'PROVIDER_DISABLED' && this.options.config.failure)
      throw this.options.config.failure;
    if (unavailable) throw DroverError.from(unavailable);
    const access =
      isEditorCategory(manifest?.category) && this.#readiness.editorAccess(entry, { mayGuess: true });
    if (manifest && access) return planEditorLaunch(request, manifest, access);
    if (!manifest || !program || !executable) throw new Error(`${type} is available but incomplete`);
    const stored = own(this.#config.providerSettings, type);
    return planLaunch(request, { manifest, program, executable, spec: choice?.spec, stored });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#stopFollowing?.();
    this.#verifier?.close();
    this.#readiness.checks.close();
    this.adapters.close();
    await this.#work;
    await this.#watcher?.close();
  }

  #find(name: string): Entry | undefined {
    const wanted = name.trim().toLowerCase();
    const exact = this.#entries.get(wanted);
    if (exact) return exact;
    const named = [...this.#entries.values()].filter(({ provider }) =>
      provider.manifest?.aliases?.some((alias) => alias.trim().toLowerCase() === wanted),
    );
    if (named.length < 2) return named[0];
    const types = named.map(({ provider }) => provider.type).join(' or ');
    throw new DroverError('PROVIDER_NOT_FOUND', `"${wanted}" could mean ${clip(types, 500)}. Use the type.`);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#work.then(() => (this.#closed ? undefined : work()));
    this.#work = done.catch(() => undefined);
    return done;
  }

  #follow(): void {
    const stopWatching = this.options.config.watch(() => this.#recheckInBackground());
    const stopListening = this.#configurations.onChange(() => this.#recheckInBackground());
    const timer = setInterval(() => {
      if (!this.#published) return;
      this.#publish();
      void this.#probeEnabled();
    }, RECHECK_MS).unref();
    this.#stopFollowing = () => {
      stopWatching();
      stopListening();
      clearInterval(timer);
    };
  }

  #recheckInBackground(edited?: string[]): void {
    const done = edited ? this.#inTurn(() => this.#catchUp(edited)) : this.recheck();
    done.catch((error) => this.options.log.error('The providers could not be reloaded', error));
  }

  async #catchUp(edited?: string[]): Promise<void> {
    const config = this.options.config.current;
    const wanted = this.#reloadWanted || sourcesOf(config) !== sourcesOf(this.#config);
    this.#reloadWanted = false;
    if (wanted) return this.#loadAll({ undoEdits: false });
    this.#roots.loadUser(config, edited);
    this.#adopt(config);
  }

  async #loadAll({ undoEdits }: { undoEdits: boolean }): Promise<void> {
    const { home, log, config: store } = this.options;
    const started = performance.now();
    const config = store.current;
    // The stand-in for an unreadable config pins too, which is no reason to discard a synced bundle.
    const pinned = config.policy.pinUpstream && !store.failure;
    await this.#roots.seed(config, { pinned, undoEdits });
    if (this.options.watch) await this.#watch(userDirOf(home, config));
    this.#roots.loadUpstream(config);
    this.#roots.loadExternal();
    this.#roots.loadUser(config);
    this.adapters.discover();
    this.#adopt(config);
    const { providers, userDir, userDirSource, sourceMode } = this.listing();
    log.info(
      `Loaded ${providers.length} providers in ${Math.round(performance.now() - started)} ms (userDir: ${userDir}, userDirSource: "${userDirSource}", sourceMode: "${sourceMode}")`,
    );
  }

  async #watch(dir: string): Promise<void> {
    if (this.#watcher?.dir === dir) return;
    const { log, startWatching: start } = this.options;
    const [{ FolderWatcher }] = await Promise.all([import('./watcher'), this.#watcher?.close()]);
    this.#watcher = new FolderWatcher({
      dir,
      log,
      start,
      changed: (edited) => this.#recheckInBackground(edited),
    });
  }

  #adopt(config: Config): void {
    this.#config = config;
    this.#entries = mergeRoots(this.#roots.all, this.options.chosenSource ?? (() => undefined));
    this.#publish();
  }

  async #probeEnabled(): Promise<void> {
    const adapters = this.adapters.probeEnabled();
    // With no daemon there is no later change to listen for.
    await Promise.all([
      this.#readiness.keepFresh(this.#entries.values()),
      this.options.watch ? patiently(adapters) : adapters,
    ]);
  }

  /** Tells the log and the listeners, if anything differs from what they last heard. */
  #publish(): ProviderListing {
    const { log } = this.options;
    const listing = listingOf([...this.#entries.values()], {
      home: this.options.home,
      config: this.#config,
      adapters: this.adapters.infos,
      problems: [...this.#roots.problems, ...this.adapters.problems],
      configProblems: this.options.config.problems,
      watcher: this.#watcher?.mode ?? 'off',
      readiness: this.#readiness,
      verifier: this.#verifier,
    });
    const json = JSON.stringify(listing);
    const files = [...this.#entries].flatMap(([type, { provider }]) => [
      this.specOf(type),
      provider.manifest,
    ]);
    const loaded = [JSON.stringify([this.#config.ideSettings, this.#config.machineProviders]), ...files];
    const last = this.#published;
    if (last?.json === json && loaded.every((file, index) => file === last.loaded[index]))
      return last.listing;
    this.#published = { listing, json, loaded };
    const notices = noticesOf(listing);
    for (const notice of notices) if (!this.#notices.has(notice)) log.warn(notice);
    this.#notices = notices;
    for (const listener of [...this.#listeners]) {
      try {
        listener();
      } catch (error) {
        log.error('A listener for provider changes failed', error);
      }
    }
    return listing;
  }
}
