import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Identifier } from '@drover/schemas/adapter';
import {
  checkConfiguration,
  describeIssues,
  type ProviderConfiguration,
} from '@drover/schemas/configuration';
import { z } from 'zod';
import type { ConfigStore } from '../config/store';
import type { Home } from '../home';
import { replaceFile } from '../local/replace-file';
import { RetryForRoom } from '../local/retry-for-room';
import type { Log } from '../log';

const Stored = z.object({ format: z.literal(1), configurations: z.array(z.unknown()) });
const Named = z.object({ config_id: Identifier });
const NONE: ProviderConfiguration[] = [];

/** The team's provider configurations, as the relay last sent them. */
export class ConfigurationStore {
  readonly #listeners = new Set<() => void>();
  readonly #retry = new RetryForRoom({
    again: () => this.#save(),
    onError: (error) =>
      this.options.log.error(
        'configurations.json could not be saved, so a restart will need the relay',
        error,
      ),
  });
  #latest: ProviderConfiguration[];
  #saved: ProviderConfiguration[];
  #stopWatchingPolicy: (() => void) | undefined;

  constructor(readonly options: { home: Home; config: ConfigStore; log: Log }) {
    this.#latest = this.#saved = this.#checked(this.#read());
  }

  /** Those that have passed this machine's own check, and that its policy allows. */
  get all(): ProviderConfiguration[] {
    return this.#isAllowed ? this.#latest : NONE;
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#stopWatchingPolicy ??= this.#watchPolicy();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#stopWatchingPolicy?.();
      this.#stopWatchingPolicy = undefined;
    };
  }

  /** While the policy forbids them, they wait in memory: the relay does not know when to send them again. */
  async replace(offered: unknown[]): Promise<void> {
    const checked = this.#checked(offered);
    if (!isDeepStrictEqual(checked, this.#latest)) {
      this.#latest = checked;
      if (this.#isAllowed) this.#announce();
    }
    await this.#save();
  }

  get #isAllowed(): boolean {
    return this.options.config.current.policy.allowRemoteProviderSettings;
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }

  #watchPolicy(): () => void {
    let wasAllowed = this.#isAllowed;
    return this.options.config.watch(() => {
      if (wasAllowed === this.#isAllowed) return;
      wasAllowed = !wasAllowed;
      this.#announce();
      void this.#save();
    });
  }

  #checked(offered: unknown[]): ProviderConfiguration[] {
    const passed = new Map<string, ProviderConfiguration>();
    for (const [index, json] of offered.entries()) {
      const { configuration, issues } = checkConfiguration(json);
      if (configuration) {
        passed.set(configuration.config_id, configuration);
      } else {
        const name = Named.safeParse(json).data?.config_id ?? `number ${index + 1}`;
        this.options.log.warn(`Refused the provider configuration ${name}. ${describeIssues(issues)}`);
      }
    }
    return [...passed.values()];
  }

  #read(): unknown[] {
    const { home, log } = this.options;
    try {
      return Stored.parse(JSON.parse(readFileSync(home.configurations, 'utf8'))).configurations;
    } catch (error) {
      // The parser's own message would quote the file.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
        log.warn('configurations.json is damaged or from a newer Drover. The relay will send it again.');
      }
      return [];
    }
  }

  async #save(): Promise<void> {
    const configurations = this.#latest;
    if (!this.#isAllowed || configurations === this.#saved) return;
    const text = `${JSON.stringify({ format: 1, configurations })}\n`;
    await this.#retry.attempt(async () => {
      await replaceFile(this.options.home.configurations, text);
      this.#saved = configurations;
    });
  }
}
