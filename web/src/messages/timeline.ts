import type { Message } from '@drover/schemas/session';
import type { MessageState } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import type { Attachment } from './attachments';
import type { OutboxEntry } from './outbox';

const PREVIEW_LENGTH = 300;

export interface TimelineItem {
  id: string;
  preview: string;
  /** The whole text, if this browser still has it. */
  text?: string;
  images?: Attachment[];
  from?: Message['from'];
  at: number;
  state: MessageState;
  note?: string;
  /** Still in this browser: the machine has not confirmed it. */
  local: boolean;
}

function reported({ sentAt, ...message }: Message, entry: OutboxEntry | undefined): TimelineItem {
  return { ...message, at: sentAt, text: entry?.text, images: entry?.images, local: false };
}

function unconfirmed({ id, text, images, writtenAt, refusal, waitingFor }: OutboxEntry): TimelineItem {
  const waiting = waitingFor && 'Waiting in this browser. It is sent once the session can be reached.';
  const note = refusal?.message ?? waiting;
  return {
    id,
    preview: clip(text, PREVIEW_LENGTH),
    text,
    images,
    at: writtenAt,
    state: refusal ? 'failed' : 'queued',
    note,
    local: true,
  };
}

/** What the machine reports, then what it has not heard of. `seen` holds every id that it has ever reported. */
export function timeline(
  messages: Message[],
  entries: OutboxEntry[],
  seen: ReadonlySet<string>,
): TimelineItem[] {
  const written = new Map(entries.map((entry) => [entry.id, entry]));
  const listed = new Set(messages.map(({ id }) => id));
  return [
    ...messages.map((message) => reported(message, written.get(message.id))),
    ...entries.flatMap((entry) => {
      if (listed.has(entry.id)) return [];
      if (!entry.accepted) return unconfirmed(entry);
      // The confirmation can arrive a moment before the list does.
      return seen.has(entry.id) ? [] : reported(entry.accepted, entry);
    }),
  ];
}
