import type { SessionUsage } from '@drover/schemas/usage';
import type { Chats } from '../chat/chats';
import type { Home } from '../home';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import type { Registry } from '../sessions/registry';

interface UsageOptions {
  home: Home;
  log: Log;
  registry: Registry;
  providers: ProviderCatalog;
  chats: Chats;
}

/** What each of this machine's sessions has used. It outlasts the sessions' removal. */
export class Usage {
  readonly #reports = new Map<string, SessionUsage>();
  readonly #listeners = new Set<(sessionId: string) => void>();

  static async open(_options: UsageOptions): Promise<Usage> {
    return new Usage();
  }

  /** The latest revision of every session that is on record, by its id. */
  revisions(): Map<string, number> {
    return new Map([...this.#reports].map(([id, { revision }]) => [id, revision]));
  }

  async report(sessionId: string): Promise<SessionUsage | undefined> {
    return this.#reports.get(sessionId);
  }

  /** Called once a new revision is on disk. */
  onChange(listener: (sessionId: string) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {}
}
