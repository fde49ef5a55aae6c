import { CHAT_LIMITS, type ChatPart, isText, type TextPart } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { clip } from '@drover/schemas/text';
import { diffArrays } from 'diff';
import type { ChatReading } from '../../editors/results';
import {
  anchorOf,
  type Conversation,
  digestOf,
  type Entry,
  entryOf,
  goesOn,
  hasGrownTo,
  overlaps,
  type Seen,
} from './matching';

const MESSAGES_READ = 300;
const ENTRIES_KEPT = 2 * MESSAGES_READ;
const CONVERSATIONS_KEPT = 50;

interface MirrorOptions {
  /** `whole` is all of the entry's text so far. */
  write(part: TextPart, whole: string): void;
  /** The editor shows another conversation. What was seen of it before is not written again. */
  onSwitch(title: string | undefined, wasSeen: boolean): void;
}

/** Copies what an editor's chat shows into the session's log, each message once however often it is seen. */
export class Mirror {
  /** How many of a person's messages it has written. */
  prompts = 0;
  /** The current one is last. */
  #conversations: Conversation[] = [];
  #isFresh = false;
  #expected: string | undefined;
  #shown = '';

  constructor(private readonly options: MirrorOptions) {}

  /** Takes up where the log of an earlier run ends. */
  restore(parts: ChatPart[]): void {
    for (const { id, kind, text } of parts.filter(isText)) {
      const [key = '', own] = id.split('.');
      if (!own || kind === 'thought') continue;
      const conversation = this.#conversations.find((each) => each.key === key) ?? {
        key,
        ids: new Set<string>(),
        entries: [],
      };
      conversation.entries.push(entryOf(id, kind, text));
      this.#makeCurrent(conversation);
    }
  }

  /** A new conversation has been started, however like an earlier one it may turn out. */
  expectNew(): void {
    this.#isFresh = true;
  }

  /** This has been sent, so it is new even if the list then shows only its turn, and those words have been seen. */
  expectPrompt(text: string): void {
    this.#expected = digestOf('user', text.trim());
  }

  take({ id, title, messages = [] }: Pick<ChatReading, 'id' | 'title' | 'messages'>): void {
    const seen = messages.slice(-MESSAGES_READ).flatMap(({ role, content: text }) => {
      const content = clip(text.trim(), CHAT_LIMITS.textLength);
      return content ? { role, content, digest: digestOf(role, content) } : [];
    });
    // A panel that is loading is empty too, so that tells nothing.
    if (seen.length === 0) return;
    const current = this.#conversations.at(-1);
    const shown = seen.map(({ digest }) => digest).join();
    const [prompt, another] = seen.filter(({ role }) => role === 'user');
    const hasChanged = shown !== this.#shown;
    const isNewTurn = prompt && !another && prompt.digest === this.#expected && hasChanged;
    this.#shown = shown;
    const turn = isNewTurn ? seen.slice(seen.indexOf(prompt)) : undefined;
    // What is known to be new says nothing about which conversation it is in.
    const known = this.#recognise(id || undefined, turn ? seen.slice(0, -turn.length) : seen);
    // An editor can name the conversation that it is switching to before it draws it.
    if (known && known !== current && !hasChanged) return;
    const conversation = known ?? { key: newId(), ids: new Set<string>(), entries: [] };
    if (id) conversation.ids.add(id);
    if (current && conversation !== current && (known || (id && !this.#isFresh)))
      this.options.onSwitch(title, Boolean(known));
    if (conversation !== current) this.#isFresh = false;
    this.#makeCurrent(conversation);
    if (turn) this.#merge(conversation, turn, conversation.entries.length);
    else {
      const [start, first] = anchorOf(conversation, seen);
      this.#merge(conversation, seen.slice(first), start);
    }
  }

  #recognise(id: string | undefined, seen: Seen[]): Conversation | undefined {
    const newestFirst = this.#conversations.toReversed();
    const [current] = newestFirst;
    const named = id === undefined ? undefined : newestFirst.find(({ ids }) => ids.has(id));
    if (named && (named !== current || !this.#isFresh)) return named;
    // The old conversation can stay on show for a moment, and a constant id tells nothing.
    if (this.#isFresh)
      return current && (named === current || !id) && goesOn(current, seen) ? current : undefined;
    const hasNoId = ({ ids }: Conversation) => id === undefined || ids.size === 0;
    return (
      newestFirst.find((each) => goesOn(each, seen)) ??
      newestFirst.find((each) => hasNoId(each) && overlaps(each, seen)) ??
      (id === undefined ? current : undefined)
    );
  }

  #makeCurrent(conversation: Conversation): void {
    const others = this.#conversations.filter((each) => each !== conversation);
    this.#conversations = [...others, conversation].slice(-CONVERSATIONS_KEPT);
  }

  #merge(conversation: Conversation, seen: Seen[], start: number): void {
    const merged = conversation.entries.slice(0, start);
    const entries = conversation.entries.slice(start);
    const digests = (list: { digest: string }[]) => list.map(({ digest }) => digest);
    let unmatched: Entry[] = [];
    for (const { added, removed, count } of diffArrays(digests(entries), digests(seen))) {
      if (removed) unmatched.push(...entries.splice(0, count));
      else if (!added) {
        merged.push(...unmatched.splice(0), ...entries.splice(0, count));
        seen.splice(0, count);
      }
      for (const message of added ? seen.splice(0, count) : []) {
        // An agent's message changes as it works. A person's that differs is another message.
        const [old] = unmatched;
        const isRewritten = old?.role === message.role && message.role !== 'user';
        if (isRewritten) unmatched = unmatched.slice(1);
        else if (message.role === 'user') merged.push(...unmatched.splice(0));
        merged.push(this.#write(message, isRewritten ? old : undefined, conversation));
      }
    }
    conversation.top = merged[start]?.id;
    conversation.entries = [...merged, ...unmatched].slice(-ENTRIES_KEPT);
  }

  #write(message: Seen, old: Entry | undefined, { key }: Conversation): Entry {
    const { role, content } = message;
    const id = old?.id ?? `${key}.${newId()}`;
    const text =
      old && hasGrownTo(old, message) ? { text: content.slice(old.length) } : { text: content, whole: true };
    this.options.write({ kind: role, id, ...text }, content);
    if (role === 'user') {
      this.prompts++;
      this.#expected = undefined;
    }
    return entryOf(id, role, content);
  }
}
