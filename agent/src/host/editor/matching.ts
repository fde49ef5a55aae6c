/** Tells which of the messages that an editor shows have been seen before. It gives them no ids that can be trusted. */
import { createHash } from 'node:crypto';
import type { ChatMessage } from '../../editors/results';

const HEAD_LENGTH = 32;

export interface Seen extends ChatMessage {
  digest: string;
}

export interface Entry extends Omit<Seen, 'content'> {
  /** Its conversation's key, a dot, and its own. */
  id: string;
  length: number;
  head: string;
}

export interface Conversation {
  key: string;
  /** Those that the editor has given it. Some change theirs at a reload. */
  ids: Set<string>;
  entries: Entry[];
  /** The id of the entry that was at the top of the list last time. */
  top?: string;
}

export const digestOf = (role: string, text: string) =>
  createHash('sha256').update(`${role} ${text}`).digest('base64');
export const entryOf = (id: string, role: Entry['role'], text: string): Entry => ({
  id,
  role,
  digest: digestOf(role, text),
  length: text.length,
  head: text.slice(0, HEAD_LENGTH),
});
const isSame = (a: { digest: string }, b: { digest: string }) => a.digest === b.digest;
export const hasGrownTo = (entry: Entry, { role, content }: Seen) =>
  digestOf(role, content.slice(0, entry.length)) === entry.digest;
export const overlaps = ({ entries }: Conversation, seen: Seen[]) =>
  beginsInLast(entries, seen) || entries.some((entry) => seen.some((each) => isSame(entry, each)));

/** A list that draws only what is in view can begin with a long reply that is still changing. */
function beginsInLast(entries: Entry[], [top]: Seen[]): boolean {
  const last = entries.at(-1);
  return last?.role === 'assistant' && top?.role === 'assistant' && top.content.startsWith(last.head);
}

/** Whether the messages have this conversation's last two, of which the last may have grown. */
export function goesOn({ entries }: Conversation, seen: Seen[]): boolean {
  const end = entries.slice(-2);
  const hasEndAt = (start: number) =>
    end.every((entry, offset) => {
      const message = seen[start + offset];
      return message && hasGrownTo(entry, message);
    });
  return end.length > 0 && seen.some((_, start) => hasEndAt(start));
}

/** Where the messages on show begin, in the entries and in themselves. Any before that are older, and are left out. */
export function anchorOf({ entries, top }: Conversation, seen: Seen[]): [entry: number, message: number] {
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
  // Where words repeat, a list that still fits where it was has not moved.
  const stayed = entries.findIndex(({ id }) => id === top);
  const run = runs[stayed] ?? 0;
  if (run > 0 && (stayed + run === entries.length || first + run === seen.length)) return [stayed, first];
  return [runs.lastIndexOf(Math.max(...runs)), first];
}
