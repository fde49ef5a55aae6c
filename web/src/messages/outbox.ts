import { type Reason, reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { Message } from '@drover/schemas/session';
import { createStore } from 'zustand';
import type { Shelf } from '../browser/storage';
import { untilConfirmed } from '../relay/retry';
import type { Attachment } from './attachments';

export const MAX_UNCONFIRMED = 100;
/** Accepted messages whose full text is kept, in case they fail on the machine. */
const MAX_REMEMBERED = 20;

export interface Outgoing {
  id: string;
  machineId: string;
  sessionId: string;
  text: string;
  images?: Attachment[];
  /** Rises with each message, even if the clock does not. */
  writtenAt: number;
  refusal?: Reason;
}

export interface OutboxEntry extends Outgoing {
  /** Why the last attempt was not confirmed. */
  waitingFor?: Reason;
  /** The machine has it, and reports on it from here on. */
  accepted?: Message;
}

interface OutboxOptions {
  shelf: Pick<Shelf<Outgoing>, 'get' | 'set' | 'keys'>;
  send(message: Outgoing): Promise<Message>;
}

/**
 * Messages that a machine has not confirmed yet. Each session's go out one at a time, in order.
 * Tabs share the shelf and may each send the same message, which its id makes harmless.
 */
export class Outbox {
  readonly store = createStore<{ entries: OutboxEntry[] }>(() => ({ entries: [] }));
  readonly #sending = new Map<string, AbortController>();

  constructor(private readonly options: OutboxOptions) {}

  get #entries(): OutboxEntry[] {
    return this.store.getState().entries;
  }

  /** Takes up what an earlier page left. */
  resume(): void {
    for (const id of this.options.shelf.keys()) this.#read(id);
    this.#sendNext();
  }

  /** Another tab added, settled or discarded this message. */
  shelfChanged(id: string): void {
    this.#read(id);
    this.#sendNext();
  }

  /** `kept` is false if the message would not survive a reload. Returns nothing if too many are waiting. */
  add(message: Pick<Outgoing, 'machineId' | 'sessionId' | 'text' | 'images'>): { kept: boolean } | undefined {
    if (this.#entries.filter(({ accepted }) => !accepted).length >= MAX_UNCONFIRMED) return undefined;
    const writtenAt = Math.max(Date.now(), (this.#entries.at(-1)?.writtenAt ?? 0) + 1);
    const outgoing = { ...message, id: newId(), writtenAt };
    const kept = this.options.shelf.set(outgoing.id, outgoing);
    this.#put(outgoing);
    this.#sendNext();
    return { kept };
  }

  discard(id: string): void {
    this.options.shelf.set(id, undefined);
    this.#drop(id);
    this.#sendNext();
  }

  #read(id: string): void {
    const stored = this.options.shelf.get(id);
    const known = this.#entries.find((entry) => entry.id === id);
    if (known?.accepted) return;
    if (stored) this.#put({ ...known, ...stored });
    else this.#drop(id);
  }

  #put(entry: OutboxEntry): void {
    const all = [...this.#entries.filter(({ id }) => id !== entry.id), entry].sort(
      (a, b) => a.writtenAt - b.writtenAt,
    );
    const forgotten = all.filter(({ accepted }) => accepted).slice(0, -MAX_REMEMBERED);
    this.store.setState({ entries: all.filter((kept) => !forgotten.includes(kept)) });
  }

  #drop(id: string): void {
    this.#sending.get(id)?.abort();
    this.store.setState({ entries: this.#entries.filter((entry) => entry.id !== id) });
  }

  #sendNext(): void {
    const busy = new Set<string>();
    for (const entry of this.#entries) {
      const session = `${entry.machineId}/${entry.sessionId}`;
      if (entry.accepted || entry.refusal || busy.has(session)) continue;
      busy.add(session);
      if (!this.#sending.has(entry.id)) void this.#deliver(entry);
    }
  }

  async #deliver({ waitingFor: _, ...message }: OutboxEntry): Promise<void> {
    const { shelf, send } = this.options;
    const sending = new AbortController();
    const { signal } = sending;
    this.#sending.set(message.id, sending);
    try {
      const onWaiting = (waitingFor: Reason) => this.#put({ ...message, waitingFor });
      const accepted = await untilConfirmed(() => send(message), { signal, onWaiting });
      shelf.set(message.id, undefined);
      this.#put({ ...message, accepted });
    } catch (error) {
      if (signal.aborted) return;
      const refused = { ...message, refusal: reasonOf(error) };
      shelf.set(message.id, refused);
      this.#put(refused);
    } finally {
      this.#sending.delete(message.id);
      this.#sendNext();
    }
  }
}
