import { EventEmitter } from 'node:events';
import type { Replicas } from './replicas';

/** Wakes whoever watches something in the database, on every replica. A key is a team's or a user's id. */
export class Announcer {
  readonly #watchers = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  readonly #tell: (keys: string[]) => Promise<void>;

  constructor(replicas: Replicas, topic: string) {
    this.#tell = replicas.addNews(topic, {
      changed: (keys) => this.announceHere(...keys),
      missed: () => this.announceHere(...this.#watchers.eventNames().map(String)),
    });
  }

  announce(...keys: string[]): void {
    this.announceHere(...keys);
    void this.#tell(keys);
  }

  /** For what each replica notices by itself. */
  announceHere(...keys: string[]): void {
    for (const key of keys) this.#watchers.emit(key);
  }

  listen(key: string, changed: () => void): () => void {
    this.#watchers.on(key, changed);
    return () => void this.#watchers.off(key, changed);
  }
}
