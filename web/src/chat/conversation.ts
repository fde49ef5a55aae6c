import {
  CHAT_LIMITS,
  type ChatPage,
  type ChatPart,
  type ChatUpdate,
  isText,
  joinParts,
} from '@drover/schemas/chat';
import { type Reason, reasonOf } from '@drover/schemas/errors';
import { createStore } from 'zustand';
import { keepSubscribed, type Subscribe } from '../relay/live';

/** In characters. Older pages may hold this much, and the newest may grow by as much. */
export const BUDGET = 4_000_000;
/** What an entry costs apart from its text. */
const ENTRY_WEIGHT = 2000;
/** Enough folded rows to fill a tall window and its margins, or a page would be dropped and wanted in turn. */
const MIN_ENTRIES = 150;

export type Direction = 'older' | 'newer';

export interface ConversationState {
  /** Missing until the first page has come. */
  entries?: ChatPart[];
  /** Whether there is more to load at each end. */
  more: Record<Direction, boolean>;
  /** Whether the conversation has gone on beyond the last of `entries`. */
  behind: boolean;
  /** Counts the times that the entries were replaced by the newest page. */
  jumps: number;
  /** Why the provider has no conversation to show. */
  unavailable?: Reason;
  /** Why nothing new is coming in. */
  error?: Reason;
  pageError?: { direction: Direction; reason: Reason };
}

interface Source {
  watch: Subscribe<ChatUpdate>;
  page(before: string): Promise<ChatPage>;
}

function weigh(part: ChatPart): number {
  const texts = isText(part)
    ? [part.text]
    : part.kind === 'plan'
      ? part.steps.map(({ text }) => text)
      : [part.input, part.output, ...(part.diffs ?? []).map(({ patch }) => patch)];
  return texts.reduce((sum, text) => sum + (text?.length ?? 0), ENTRY_WEIGHT);
}

const weightOf = (parts: ChatPart[]) => parts.reduce((sum, part) => sum + weigh(part), 0);
const joined = ({ parts, before }: ChatPage): ChatPage => ({ parts: joinParts(parts), before });

/** Leaves out entries whose start may be on the page before, since they would move or grow when it loads. */
function withoutFragments(entries: ChatPart[]): ChatPart[] {
  const whole = entries.filter((entry, index) =>
    isText(entry)
      ? index > 0 || entry.text.length >= CHAT_LIMITS.textLength
      : entry.kind === 'plan' || (entry.name ?? entry.title) !== undefined,
  );
  return whole.length > 0 ? whole : entries;
}

/** A bounded window onto a conversation of any length. */
export class Conversation {
  readonly store = createStore<ConversationState>(() => ({
    more: { older: false, newer: false },
    behind: false,
    jumps: 0,
  }));
  /** The newest page, and all that has come since. */
  #live: ChatPage = { parts: [], before: null };
  #liveLimit = BUDGET;
  /** The page that `#older` leads up to. It is `#live`, unless that was replaced while the reader was away. */
  #newest = this.#live;
  /** Oldest first. */
  #older: (ChatPage & { cursor: string })[] = [];
  /** The cursors of the pages that were dropped between `#older` and `#newest`, oldest first. */
  #skipped: string[] = [];
  #following = true;
  #loading: object | undefined;
  #unsubscribe = () => {};

  constructor(private readonly source: Source) {}

  /** Returns the function that ends it. */
  open(): () => void {
    this.#subscribe();
    return () => this.#unsubscribe();
  }

  /** While the reader is not at the end, what they read is never replaced. */
  setAtEnd(atEnd: boolean): void {
    this.#following = atEnd && this.#skipped.length === 0;
    if (this.#following && this.#newest !== this.#live) this.jumpToLatest();
  }

  jumpToLatest(): void {
    this.#newest = this.#live;
    this.#older = [];
    this.#skipped = [];
    this.#following = true;
    this.#loading = undefined;
    this.#publish({ jumps: this.store.getState().jumps + 1, pageError: undefined });
  }

  async load(direction: Direction): Promise<void> {
    const cursor = direction === 'older' ? (this.#older[0] ?? this.#newest).before : this.#skipped[0];
    if (!cursor || this.#loading) return;
    const request = {};
    this.#loading = request;
    this.store.setState({ pageError: undefined });
    const result = await this.source.page(cursor).catch(reasonOf);
    if (this.#loading !== request) return;
    this.#loading = undefined;
    if ('code' in result) return this.store.setState({ pageError: { direction, reason: result } });

    const page = { ...joined(result), cursor };
    if (direction === 'older') {
      this.#older.unshift(page);
      while (this.#canDrop(this.#older.slice(0, -1)))
        this.#skipped.unshift(...this.#older.splice(-1).map((dropped) => dropped.cursor));
    } else {
      this.#skipped.shift();
      this.#older.push(page);
      while (this.#canDrop(this.#older.slice(1))) this.#older.shift();
    }
    this.#publish();
  }

  #canDrop(rest: ChatPage[]): boolean {
    const kept = rest.flatMap(({ parts }) => parts);
    const weight = weightOf(kept);
    return weight > BUDGET && (joinParts(kept).length >= MIN_ENTRIES || weight > 8 * BUDGET);
  }

  #subscribe(): void {
    this.#unsubscribe();
    this.#unsubscribe = keepSubscribed(this.source.watch, {
      onData: (update) => this.#receive(update),
      onError: (error) => this.store.setState({ error }),
    });
  }

  #receive(update: ChatUpdate): void {
    if (update.type === 'unavailable') {
      this.store.setState({ unavailable: update.reason, error: undefined });
    } else if (update.type === 'page') {
      this.#live = joined(update);
      this.#liveLimit = weightOf(this.#live.parts) + BUDGET;
      if (this.#following) this.jumpToLatest();
      this.#publish({ unavailable: undefined, error: undefined });
    } else {
      this.#live.parts = joinParts([...this.#live.parts, ...update.parts]);
      this.#publish();
      // Parts have no cursor of their own, so only a fresh page lets the oldest of them go.
      if (weightOf(this.#live.parts) > this.#liveLimit) this.#subscribe();
    }
  }

  #publish(change: Partial<ConversationState> = {}): void {
    const newer = this.#skipped.length > 0;
    const pages = newer ? this.#older : [...this.#older, this.#newest];
    const older = Boolean(pages[0]?.before);
    const entries = joinParts(pages.flatMap(({ parts }) => parts));
    this.store.setState({
      entries: older ? withoutFragments(entries) : entries,
      more: { older, newer },
      behind: newer || this.#newest !== this.#live,
      ...change,
    });
  }
}
