import { setImmediate as nextTurn } from 'node:timers/promises';
import { DroverError, knownReason } from '@drover/schemas/errors';
import {
  SEARCH_LIMITS,
  type SearchEnd,
  type SearchUpdate,
  searchTerms,
  snippetOf,
  termsMissing,
} from '@drover/schemas/search';
import type { Chats } from '../chat/chats';
import type { Sessions } from '../sessions/sessions';
import { type ScanResult, scanTranscript } from './scan';

const SEARCHES_AT_ONCE = 8;
/** The daemon looks for a conversation by itself after each turn, so a search rarely needs to. */
const LOOK_AGAIN_MS = 60_000;

interface SearchOptions {
  sessions: Pick<Sessions, 'list' | 'screen'>;
  chats: Pick<Chats, 'open'>;
  durationMs?: number;
}

/** Resolves to nothing as soon as the signal aborts, whatever the work is waiting for. */
function unlessAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (signal.aborted) return giveUp();
    signal.addEventListener('abort', giveUp, { once: true });
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp));
  });
}

/** Searches this machine's sessions. Every session's newest page is read before any session's second. */
export class Search {
  #running = 0;

  constructor(private readonly options: SearchOptions) {}

  async *run(query: string, signal?: AbortSignal): AsyncGenerator<SearchUpdate> {
    const terms = searchTerms(query);
    if (terms.length === 0) throw new DroverError('INVALID_INPUT', 'Give a word to search for.');
    if (this.#running >= SEARCHES_AT_ONCE) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `This machine is running ${SEARCHES_AT_ONCE} searches. Try again shortly.`,
      );
    }
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    const deadline = setTimeout(stop, this.options.durationMs ?? SEARCH_LIMITS.durationMs);
    signal?.addEventListener('abort', stop);
    this.#running++;
    try {
      if (!signal?.aborted) yield* this.#search(terms, stopping.signal);
    } finally {
      this.#running--;
      clearTimeout(deadline);
      signal?.removeEventListener('abort', stop);
    }
  }

  async *#search(terms: RegExp[], stopped: AbortSignal): AsyncGenerator<SearchUpdate> {
    const end: SearchEnd = { type: 'end', unreadable: 0 };
    const scans = this.options.sessions.list().map(({ id, title, cwd, owner }) => ({
      sessionId: id,
      pages: this.#scan(id, termsMissing(terms, [title, cwd, owner.name])),
    }));
    let hits = 0;
    // The loop also reaches the scans that it puts back at the end.
    for (const scan of scans) {
      if (hits >= SEARCH_LIMITS.hits) return yield { ...end, cutShort: 'hits' };
      await nextTurn();
      try {
        const step = await unlessAborted(() => scan.pages.next(), stopped);
        if (!step) return yield { ...end, cutShort: 'time' };
        if (!step.done) scans.push(scan);
        else if (step.value === 'too long') end.cutShort = 'length';
        else if (step.value !== 'no match') {
          hits++;
          yield { type: 'hit', sessionId: scan.sessionId, ...step.value };
        }
      } catch {
        end.unreadable++;
      }
    }
    yield end;
  }

  /** A terminal whose agent keeps no transcript has only its screen. */
  async *#scan(sessionId: string, terms: RegExp[]): AsyncGenerator<void, ScanResult> {
    if (terms.length === 0) return {};
    const { chats, sessions } = this.options;
    const transcript = await chats.open(sessionId, LOOK_AGAIN_MS).catch((error) => {
      if (knownReason(error)?.code !== 'NOT_SUPPORTED') throw error;
    });
    if (transcript) return yield* scanTranscript(transcript, terms);
    const pieces = snippetOf((await sessions.screen(sessionId)).text, terms);
    return pieces ? { snippet: { from: 'screen', pieces } } : 'no match';
  }
}
