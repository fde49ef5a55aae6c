import { existsSync } from 'node:fs';
import type { ProviderProblem } from '@drover/schemas/provider';
import type { Config } from '../config/schema';
import type { Home } from '../home';
import type { Log } from '../log';
import { BUILT_IN_PROVIDERS_DIR, BUILT_IN_PROVIDERS_VERSION } from '../package';
import { untrustedDirs, userDirOf } from './places';
import { type LoadedRoot, loadRoot } from './root';
import { type Bundle, seedUpstream } from './upstream';

export interface RootsOptions {
  home: Home;
  log: Log;
  /** The approved checkouts of git sources. There are none by default, since nothing unapproved may run. */
  externalRoots?(): { source: string; dir: string }[];
  /** What seeds `.upstream`. By default, the package's own providers. */
  bundle?: Bundle;
}

/** What has been loaded from each of a machine's three origins. */
export class Roots {
  #upstream: LoadedRoot | undefined;
  #external: LoadedRoot[] = [];
  #user: LoadedRoot | undefined;
  #seedProblem: ProviderProblem | undefined;
  #userProblem: ProviderProblem | undefined;

  constructor(private readonly options: RootsOptions) {}

  /** Earliest first. */
  get all(): LoadedRoot[] {
    return [this.#upstream ?? [], this.#external, this.#user ?? []].flat();
  }

  get problems(): ProviderProblem[] {
    const loading = this.all.reverse().flatMap((root) => root.problems);
    return [this.#seedProblem ?? [], this.#userProblem ?? [], loading].flat();
  }

  async seed(config: Config, options: { pinned: boolean; undoEdits: boolean }): Promise<void> {
    const {
      home,
      log,
      bundle = { dir: BUILT_IN_PROVIDERS_DIR, version: BUILT_IN_PROVIDERS_VERSION },
    } = this.options;
    this.#seedProblem = undefined;
    if (config.providerSourceMode === 'no-upstream') return;
    try {
      if (await seedUpstream(home, bundle, options))
        log.info(`Installed built-in providers ${bundle.version}`);
    } catch (error) {
      log.error('The built-in providers could not be installed', error);
      const message = `The built-in providers could not be installed (${(error as NodeJS.ErrnoException).code}).`;
      this.#seedProblem = { severity: 'error', origin: 'upstream', file: '.', message };
    }
  }

  loadUpstream(config: Config): void {
    const dir = this.options.home.upstream;
    const wanted = config.providerSourceMode === 'normal';
    this.#upstream = wanted ? loadRoot({ origin: 'upstream', dir }, this.#upstream) : undefined;
  }

  loadExternal(): void {
    const roots = (this.options.externalRoots?.() ?? []).toSorted((a, b) => (a.source < b.source ? -1 : 1));
    this.#external = roots.map(({ source, dir }) => {
      const previous = this.#external.find(({ root }) => root.source === source);
      return loadRoot({ origin: 'external', source, dir }, previous);
    });
  }

  loadUser(config: Config, edited?: string[]): void {
    const { home } = this.options;
    const dir = userDirOf(home, config);
    this.#user = loadRoot({ origin: 'user', dir, excluded: untrustedDirs(home) }, this.#user, edited);
    const message = 'The folder that providerDir names does not exist. It will be loaded once it does.';
    const isMissing = config.providerDir !== undefined && !existsSync(dir);
    this.#userProblem = isMissing ? { severity: 'warning', origin: 'user', file: '.', message } : undefined;
  }
}
