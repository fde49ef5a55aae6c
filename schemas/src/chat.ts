/** A conversation, as the chat view and `session transcript` get it from any kind of session. */
import type { Reason } from './errors';

export const CHAT_LIMITS = {
  /** Of one part's text, a tool's input or output, or one patch. The rest is cut, and the part says so. */
  textLength: 256 * 1024,
  pageParts: 200,
  /** A page ends with the part that passes this. */
  pageBytes: 1024 * 1024,
} as const;

interface PartBase {
  /** Parts with one id are one entry: a streamed text, or a tool call and its result. */
  id: string;
  at?: number;
  /** Whether something in it was cut to `CHAT_LIMITS.textLength`. */
  clipped?: boolean;
}

export interface TextPart extends PartBase {
  kind: 'user' | 'assistant' | 'thought' | 'system';
  /** Markdown. It continues the text of the earlier parts with this id. */
  text: string;
  /** Set when `text` is the whole of it instead, as from a record that was rewritten. */
  whole?: boolean;
  /** File names, for `chat.image`. */
  images?: string[];
}

export interface FileDiff {
  path: string;
  /** The hunks of a unified diff, from the first `@@`. */
  patch: string;
}

/** Each field replaces that of the earlier parts with this id. */
export interface ToolPart extends PartBase {
  kind: 'tool';
  name?: string;
  /** One line, such as the command or the path. */
  title?: string;
  status?: 'pending' | 'running' | 'done' | 'failed';
  input?: string;
  output?: string;
  diffs?: FileDiff[];
}

export interface PlanPart extends PartBase {
  kind: 'plan';
  steps: { text: string; status: 'pending' | 'running' | 'done' }[];
}

export type ChatPart = TextPart | ToolPart | PlanPart;

export const isText = (part: ChatPart): part is TextPart => part.kind !== 'tool' && part.kind !== 'plan';

/** Joins the parts of each entry, where its first stood. An entry that gained nothing stays the same object. */
export function joinParts(parts: Iterable<ChatPart>): ChatPart[] {
  const entries = new Map<string, ChatPart>();
  for (const part of parts) {
    const earlier = entries.get(part.id);
    if (earlier?.kind !== part.kind) {
      entries.set(part.id, part);
      continue;
    }
    const given = Object.entries(part).filter(([, value]) => value !== undefined);
    const joined: ChatPart = { ...earlier, ...Object.fromEntries(given), at: earlier.at ?? part.at };
    if (isText(joined) && isText(earlier) && isText(part) && !part.whole) {
      joined.text = earlier.text + part.text;
      if (earlier.images && part.images) joined.images = [...earlier.images, ...part.images];
    }
    entries.set(part.id, joined);
  }
  return [...entries.values()];
}

/** Oldest first. It may begin in the middle of an entry, whose start is on the page before. */
export interface ChatPage {
  parts: ChatPart[];
  /** What to ask `chat.page` for next. Null at the start of the conversation. */
  before: string | null;
}

/** What `chat.watch` yields. */
export type ChatUpdate =
  /** The newest page. It comes first, and again when it replaces everything so far. */
  | ({ type: 'page' } & ChatPage)
  | { type: 'parts'; parts: ChatPart[] }
  /** Instead of a page: the provider has no transcript, or it cannot be read. A page may still follow. */
  | { type: 'unavailable'; reason: Reason };
