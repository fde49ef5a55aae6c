import { createHash } from 'node:crypto';
import { CHAT_LIMITS, type ChatPart, isText, type TextPart } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { clip } from '@drover/schemas/text';
import { diffArrays } from 'diff';
import type { ChatMessage, ChatReading } from '../../editors/results';

const MESSAGES_READ = 300;
const ENTRIES_KEPT = 2 * MESSAGES_READ;
const CONVERSATIONS_KEPT = 50;
const HEAD_LENGTH = 32;

interface Seen extends ChatMessage {
  digest: string;
}

interface Entry extends Omit<Seen, 'content'> {
  /** Its conversation's key, a dot, and its own. */
  id: string;
  length: number;
  head: string;
}

interface Conversation {
  key: string;
  /** Those that the editor has given it. Some change theirs at a reload. */
  ids: Set<string>;
  entries: Entry[];
}

interface MirrorOptions {
  /** `whole` is all of the entry's text so far. */
  write(part: TextPart, whole: string): void;
  /** The editor shows another conversation. What was seen of it before is not written again. */
  onSwitch(title: string | undefined, wasSeen: boolean): void;
}

const digestOf = (role: string, text: string) =>
  createHash('sha256').update(`${role} ${text}`).digest('base64');
const entryOf = (id: string, role: Entry['role'], text: string): Entry => ({ id, role, digest: digestOf(role, text), length: text.length, head: text.slice(0, HEAD_LENGTH) });
const isSame = (a: { digest: string }, b: { digest: string }) => a.digest === b.digest;
const hasGrownTo = (entry: Entry, { role, content }: Seen) =>
  digestOf(role, content.slice(0, entry.length)) === entry.digest;
const overlaps = ({ entries }: Conversation, seen: Seen[]) =>
  beginsInLast(entries, seen) || entries.some((entry) => seen.some((each) => isSame(entry, each)));

/** A list that draws only what is in view can begin with a long reply that is still changing. */
function beginsInLast(entries: Entry[], [top]: Seen[]): boolean {
  const last = entries.at(-1);
  return last?.role === 'assistant' && top?.role === 'assistant' && top.content.startsWith(last.head);
}

/** Whether the messages have this conversation's last two, of which the last may have grown. */
function goesOn({ entries }: Conversation, seen: Seen[]): boolean {
  const end = entries.slice(-2);
  const hasEndAt = (start: number) =>
    end.every((entry, offset) => {
      const message = seen[start + offset];
      return message && hasGrownTo(entry, message);
    });
  return end.length > 0 && seen.some((_, start) => hasEndAt(start));
}

/** Where the messages on show begin, in the entries and in themselves. Any before that are older, and are left out. */
function anchorOf(entries: Entry[], seen: Seen[]): [entry: number, message: number] {
  const first = seen.findIndex((message) => entries.some((entry) => isSame(entry, message)));
  if (first !== 0 && beginsInLast(entries, seen)) return [entries.length - 1, 0];
  if (first < 0) return [entries.length, 0];
  const runs = entries.map((_, start) => {
    let length = 0;
    while (entries[start + length] && entries[start + length]?.digest === seen[first + length]?.digest)
      length++;
    // A run that ends only at the last entry, which may have grown, is the better one.
    const [entry, message] = [entries[start + length], seen[first + length]];
    return length > 0 && entry && message && hasGrownTo(entry, message) ? length + 1 : length;
  });
  return [runs.lastIndexOf(Math.max(...runs)), first];
}

/** Copies what an editor's chat shows into the session's log, each message once however often it is seen. */
export class Mirror {
  /** How many of a person's messages it has written. */
  prompts = 0;
  /** The current one is last. */
  #conversations: Conversation[] = [];
  #isFresh = false;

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

  take({ id, title, messages = [] }: Pick<ChatReading, 'id' | 'title' | 'messages'>): void {
    const seen = messages.slice(-MESSAGES_READ).flatMap(({ role, content: text }) => {
      const content = clip(text.trim(), CHAT_LIMITS.textLength);
      return content ? { role, content, digest: digestOf(role, content) } : [];
    });
    // A panel that is loading is empty too, so that tells nothing.
    if (seen.length === 0) return;
    const current = this.#conversations.at(-1);
    const known = this.#recognise(id || undefined, seen);
    const conversation = known ?? { key: newId(), ids: new Set<string>(), entries: [] };
    if (id) conversation.ids.add(id);
    if (current && conversation !== current && (known || (id && !this.#isFresh)))
      this.options.onSwitch(title, Boolean(known));
    if (conversation !== current) this.#isFresh = false;
    this.#makeCurrent(conversation);
    this.#merge(conversation, seen);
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
      newestFirst.find((each) => hasNoId(each) && overlaps(each, seen))
    );
  }

  #makeCurrent(conversation: Conversation): void {
    const others = this.#conversations.filter((each) => each !== conversation);
    this.#conversations = [...others, conversation].slice(-CONVERSATIONS_KEPT);
  }

  #merge(conversation: Conversation, all: Seen[]): void {
    const [start, first] = anchorOf(conversation.entries, all);
    const merged = conversation.entries.slice(0, start);
    const [entries, seen] = [conversation.entries.slice(start), all.slice(first)];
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
    conversation.entries = [...merged, ...unmatched].slice(-ENTRIES_KEPT);
  }

  #write(message: Seen, old: Entry | undefined, { key }: Conversation): Entry {
    const { role, content } = message;
    const id = old?.id ?? `${key}.${newId()}`;
    const text =
      old && hasGrownTo(old, message) ? { text: content.slice(old.length) } : { text: content, whole: true };
    this.options.write({ kind: role, id, ...text }, content);
    if (role === 'user') this.prompts++;
    return entryOf(id, role, content);
  }
}
