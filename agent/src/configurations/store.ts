import type { ProviderConfiguration } from '@drover/schemas/configuration';
import type { ConfigStore } from '../config/store';
import type { Home } from '../home';
import type { Log } from '../log';

/** The team's provider configurations, as the relay last sent them. */
export class ConfigurationStore {
  readonly #listeners = new Set<() => void>();

  constructor(readonly options: { home: Home; config: ConfigStore; log: Log }) {}

  /** Those that have passed this machine's own check, and that its policy allows. */
  get all(): ProviderConfiguration[] {
    return [];
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
