import { reasonOf } from '@drover/schemas/errors';
import { describeGaps, SEARCH_LIMITS, type SearchHit, type SearchUpdate } from '@drover/schemas/search';
import { sessionKey } from '../fleet/fleet';
import type { Subscribe } from '../relay/live';

export type Snippet = NonNullable<SearchHit['snippet']>;

/** A machine that is silent for this long gives up its place to the next. */
const SILENCE_MS = SEARCH_LIMITS.durationMs + 5000;

function explain(error: unknown): string {
  const { code, message } = reasonOf(error);
  return code === 'UNKNOWN_PROCEDURE' ? 'Its agent is too old to search transcripts. Upgrade it.' : message;
}

/** One query, put to a few machines at a time. */
export class FleetSearch {
  /** By `sessionKey`. */
  readonly snippets = new Map<string, Snippet>();
  /** By machine, once it has finished: what it left out, which may be nothing. */
  readonly gaps = new Map<string, string>();
  readonly #asking = new Map<string, () => void>();
  #waiting: string[] = [];

  constructor(
    private readonly searchOn: (machineId: string) => Subscribe<SearchUpdate>,
    private readonly changed: () => void,
  ) {}

  /** Asks those that have not answered, and calls off any other. One that is left out is asked anew if it returns. */
  cover(machineIds: string[]): void {
    const wanted = new Set(machineIds);
    for (const [id, stop] of this.#asking) if (!wanted.has(id)) stop();
    for (const id of this.gaps.keys()) if (!wanted.has(id)) this.gaps.delete(id);
    this.#waiting = machineIds.filter((id) => !this.gaps.has(id) && !this.#asking.has(id)).reverse();
    this.#askMore();
  }

  #askMore(): void {
    while (this.#asking.size < SEARCH_LIMITS.machinesAtOnce) {
      const machineId = this.#waiting.pop();
      if (machineId === undefined) return;
      this.#ask(machineId);
    }
  }

  #ask(machineId: string): void {
    const stop = () => {
      this.#asking.delete(machineId);
      clearTimeout(silence);
      subscription.unsubscribe();
    };
    // Later, since a call without a socket fails before there is a subscription to stop.
    const finish = (gap: string) =>
      queueMicrotask(() => {
        if (this.#asking.get(machineId) !== stop) return;
        stop();
        this.gaps.set(machineId, gap);
        this.changed();
        this.#askMore();
      });
    const silence = setTimeout(finish, SILENCE_MS, 'It did not answer in time.');
    this.#asking.set(machineId, stop);
    const subscription = this.searchOn(machineId)({
      onData: (found) => {
        if (found.type === 'end') return finish(describeGaps(found));
        if (found.snippet) this.snippets.set(sessionKey({ machineId, id: found.sessionId }), found.snippet);
        this.changed();
      },
      onError: (error) => finish(explain(error)),
      onComplete: () => finish('The search ended early.'),
    });
  }
}
