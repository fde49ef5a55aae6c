import { knownReason, type Reason, reasonOf } from '@drover/schemas/errors';
import type { SessionDetail } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import pLimit from 'p-limit';
import type { Log } from '../../log';
import type { Registry } from '../../sessions/registry';
import type { History } from './process-evidence';
import { Tracker } from './tracker';

/** The waits between looks after something has happened, as an agent writes some time after it acts. */
const LOOK_AGAIN_MS = [100, 500, 1000, 2000, 2000, 4000, 10_000, 40_000];
const LOOKS_AT_ONCE = 4;

interface BinderOptions {
  registry: Registry;
  log: Log;
  historyOf(session: SessionDetail): History | undefined;
  /** Called after each look. */
  onLooked(sessionId: string): void;
}

export interface Followed {
  tracker: Tracker;
  /** When the last look began. */
  lookedAt: number;
  /** Why it failed, if it did. */
  failure?: Reason;
  /** A look that has not begun. */
  next?: Promise<void>;
  timer?: NodeJS.Timeout;
}

/** Keeps each terminal session tied to its agent's conversation, whether or not anyone is watching. */
export class Binder {
  readonly #followed = new Map<string, Followed>();
  readonly #limit = pLimit(LOOKS_AT_ONCE);
  readonly #unsubscribe: () => void;
  #isClosed = false;

  constructor(private readonly options: BinderOptions) {
    this.#unsubscribe = options.registry.onChange((id) => this.#onChange(id));
    for (const { detail } of options.registry.all) this.#onChange(detail.id);
  }

  /** Looks again first, unless the last look is recent enough. */
  async get(sessionId: string, maxAgeMs: number): Promise<Followed | undefined> {
    const followed = this.#followed.get(sessionId);
    if (followed && performance.now() - followed.lookedAt >= maxAgeMs) await this.#look(sessionId, followed);
    return followed;
  }

  close(): void {
    this.#isClosed = true;
    this.#unsubscribe();
    for (const { timer } of this.#followed.values()) clearTimeout(timer);
  }

  #onChange(id: string): void {
    const { registry } = this.options;
    const detail = registry.find(id)?.detail;
    const known = this.#followed.get(id);
    if (!detail || !hasTerminal(detail)) {
      clearTimeout(known?.timer);
      this.#followed.delete(id);
      return;
    }
    if (known && !known.tracker.note(detail)) return;
    const followed = known ?? { tracker: new Tracker(detail, registry.folder(id)), lookedAt: -Infinity };
    this.#followed.set(id, followed);
    clearTimeout(followed.timer);
    // At once, so that a resume waits for it.
    if (hasEnded(detail.status)) void this.#look(id, followed);
    else this.#lookLater(id, followed, 0);
  }

  #lookLater(id: string, followed: Followed, step: number): void {
    if (step >= LOOK_AGAIN_MS.length) return;
    followed.timer = setTimeout(() => {
      this.#lookLater(id, followed, step + 1);
      void this.#look(id, followed);
    }, LOOK_AGAIN_MS[step]).unref();
  }

  #look(id: string, followed: Followed): Promise<void> {
    const look = async () => {
      followed.next = undefined;
      followed.lookedAt = performance.now();
      try {
        await this.#update(id, followed.tracker);
        followed.failure = undefined;
      } catch (error) {
        if (!knownReason(error) && !followed.failure)
          this.options.log.error(`Could not find the transcript of session ${id}`, error);
        followed.failure = reasonOf(error);
      }
      this.options.onLooked(id);
    };
    followed.next ??= this.options.registry.inTurn(id, () => this.#limit(look));
    return followed.next;
  }

  async #update(id: string, tracker: Tracker): Promise<void> {
    const { registry, historyOf } = this.options;
    const session = registry.find(id)?.detail;
    const history = session && !this.#isClosed && historyOf(session);
    if (!history) return;
    await tracker.load();
    const { conversation, endedAt } = tracker.binding;
    if (conversation && hasEnded(session.status) && endedAt === session.statusSince) return;

    const rivals = () =>
      registry.all.flatMap(({ detail }) => {
        const overlaps =
          detail.id !== id && (!hasEnded(detail.status) || detail.statusSince >= session.createdAt);
        const sharesStore = overlaps && historyOf(detail)?.source.path === history.source.path;
        return (sharesStore && this.#followed.get(detail.id)?.tracker.asRivalIn(session.cwd)) || [];
      });
    await tracker.update(history, () => Promise.all(rivals()));
  }
}
