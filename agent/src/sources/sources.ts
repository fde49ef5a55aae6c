import { EventEmitter } from 'node:events';
import { DroverError } from '@drover/schemas/errors';
import { type Approval, SOURCE_LIMITS } from '@drover/schemas/source';
import type { ConfigStore } from '../config/store';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import { Fetcher } from './fetcher';
import type { State, StoredSource } from './state';
import type { SourceStore } from './store';
import type { Tree } from './tree';

export interface SourcesOptions {
  store: SourceStore;
  config: ConfigStore;
  providers: ProviderCatalog;
  log: Log;
}

/** An approval, and on whose word it stands. */
export interface Approved extends Approval {
  teamSourceId: string | null;
  approvedBy: string;
}

/** Switches a machine's sources, and has the catalog follow. */
export class Sources {
  readonly store: SourceStore;
  readonly fetcher: Fetcher;
  readonly #changes = new EventEmitter<{ change: [] }>().setMaxListeners(0);

  constructor(readonly options: SourcesOptions) {
    this.store = options.store;
    this.fetcher = new Fetcher(options.store, options.log);
  }

  onChange(listener: () => void): () => void {
    this.#changes.on('change', listener);
    return () => this.#changes.off('change', listener);
  }

  announce(): void {
    this.#changes.emit('change');
  }

  /** The source that `wanted` would be a version of, if it is here already. Throws if another has its name. */
  placeFor(
    wanted: Pick<Approved, 'name' | 'url' | 'teamSourceId'>,
    state = this.store.state,
  ): StoredSource | undefined {
    const { name, url, teamSourceId } = wanted;
    const source = state.sources.find((each) => each.name === name);
    if (!source) {
      this.store.checkNoFolderNamed(name);
      if (state.sources.length < SOURCE_LIMITS.sources) return undefined;
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `A machine has at most ${SOURCE_LIMITS.sources} sources. Remove one.`,
      );
    }
    if (source.teamSourceId === teamSourceId && source.history[0].url === url) return source;
    const whose = source.teamSourceId ? 'from its team' : 'of its own';
    throw new DroverError(
      'NAME_TAKEN',
      `The machine already has a source ${whose} named "${name}". Remove that, or choose another name.`,
    );
  }

  /** `tree` must be what the approval pins. `stillWanted` throws to call the switch off at the last moment. */
  async goLive(approved: Approved, tree: Tree, stillWanted?: () => void): Promise<void> {
    const { name, teamSourceId, url, ref, commit, digest, approvedBy } = approved;
    await this.install(tree, (state, checkout) => {
      stillWanted?.();
      const source = this.placeFor(approved, state);
      const earlier = source?.history.filter((version) => version.digest !== digest) ?? [];
      const live = { url, ref, commit, digest, approvedBy, approvedAt: Date.now(), checkout };
      const history: StoredSource['history'] = [live, ...earlier.slice(0, SOURCE_LIMITS.history - 1)];
      if (source) source.history = history;
      else state.sources.push({ name, teamSourceId, history });
    });
    this.options.log.info(`Source ${name} is live at ${commit}, approved by ${approvedBy}`);
  }

  install(tree: Tree, edit: (state: State, checkout: string) => void): Promise<void> {
    return this.#apply(this.store.install(tree, edit));
  }

  update(edit: (state: State) => void): Promise<void> {
    return this.#apply(this.store.update(edit));
  }

  async #apply(change: Promise<void>): Promise<void> {
    await change.catch((error) => {
      throw error instanceof DroverError ? error : this.fetcher.report(error);
    });
    await this.options.providers.reload();
    this.announce();
  }
}
