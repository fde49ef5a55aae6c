import { createHash } from 'node:crypto';
import { DroverError } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import type { Message } from '@drover/schemas/session';
import { clip } from '@drover/schemas/text';
import type { SessionFolder } from '../../sessions/store';
import { IDS_REMEMBERED, Receipts } from './receipts';
import type { Outcome } from './typing';

const MAX_QUEUED = 100;
const SETTLED_SHOWN = 30;
const PREVIEW_LENGTH = 200;

export const NOT_SENT_NOTE = 'The session ended before it could be delivered.';
export const WAITING_FOR_ROOM = "Waiting, because the machine's disk is full. Free some space.";

interface Storing {
  /** Keeps what the message has besides its text, or refuses it. */
  storeRest?(): Promise<void>;
  /** Puts the session's record on disk, with the message in it. */
  saveRecord?(): Promise<void>;
}

/** A session's messages and their states. The text of an undelivered one is on disk, not in memory. */
export class MessageLog {
  /** The message that the agent may already have, wholly or in part. */
  sending: Message | undefined;
  #shown: Message[];
  #byId: Map<string, Message>;
  readonly #receipts: Receipts;
  readonly #digests = new WeakMap<Message, string>();
  /** Settles when every message accepted so far has its text on disk. */
  #stored: Promise<unknown>;

  constructor(
    private readonly folder: SessionFolder,
    earlier: Message[] = [],
  ) {
    this.#shown = earlier;
    this.#byId = new Map(earlier.map((message) => [message.id, message]));
    this.#receipts = new Receipts(folder);
    this.#stored = this.#receipts.load().then((older) => {
      this.#byId = new Map([...older, ...earlier].map((message) => [message.id, message]));
    });
  }

  get shown(): Message[] {
    return this.#shown.map((message) => ({ ...message }));
  }

  /** The messages as they should read if the host dies before the next save. */
  get journal(): Message[] {
    return this.shown.map((message) =>
      message.id === this.sending?.id && message.state === 'queued'
        ? { ...message, state: 'uncertain', note: 'The session was lost while the text was being sent.' }
        : message,
    );
  }

  get queued(): Message[] {
    return this.#shown.filter(({ state }) => state === 'queued');
  }

  find(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  /** Messages keep the order of these calls. A repeated id returns the first message, and stores nothing. */
  add(id: string, text: string, from: Caller, { storeRest, saveRecord }: Storing = {}): Promise<Message> {
    const added = this.#stored.then(async () => {
      const known = this.#byId.get(id);
      const digest = createHash('sha256').update(text).digest('base64');
      if (known && (this.#digests.get(known) ?? digest) !== digest) {
        throw new DroverError(
          'INVALID_INPUT',
          `Another message already has the id "${id}". Give this one its own.`,
        );
      }
      if (known) return known;
      if (this.queued.length >= MAX_QUEUED) {
        throw new DroverError(
          'LIMIT_EXCEEDED',
          `${MAX_QUEUED} messages are already waiting. Withdraw some first.`,
        );
      }
      await storeRest?.();
      await this.folder.writeUnsent(id, text);
      const message: Message = {
        id,
        preview: clip(text, PREVIEW_LENGTH),
        from,
        sentAt: Date.now(),
        state: 'queued',
      };
      this.#digests.set(message, digest);
      this.#shown.push(message);
      this.#byId.set(id, message);
      // Its sender will be told that it failed, so it must not be delivered later.
      await saveRecord?.().catch(async (error) => {
        this.#shown = this.#shown.filter((each) => each !== message);
        this.#byId.delete(id);
        await this.folder.removeUnsent(id);
        throw error;
      });
      if (this.#byId.size > IDS_REMEMBERED) this.#byId.delete(this.#byId.keys().next().value as string);
      return message;
    });
    this.#stored = added.catch(() => {});
    return added;
  }

  async edit(id: string, text: string): Promise<Message> {
    const message = this.#waiting(id, 'edited');
    await this.rewrite(message, text);
    return { ...message };
  }

  async withdraw(id: string): Promise<Message> {
    const known = this.find(id);
    if (known?.state === 'failed') return { ...known };
    const message = this.#waiting(id, 'withdrawn');
    await this.settle(message, { state: 'failed', note: 'Withdrawn.' });
    return { ...message };
  }

  /** A read of the text that begins after this call gets the new one. A retry of the send is still known by the old. */
  rewrite(message: Message, text: string): Promise<void> {
    const rewritten = this.#stored.then(async () => {
      await this.folder.writeUnsent(message.id, text);
      message.preview = clip(text, PREVIEW_LENGTH);
    });
    this.#stored = rewritten.catch(() => {});
    return rewritten;
  }

  async textOf(message: Message): Promise<string> {
    await this.#stored;
    const text = this.#shown.includes(message) ? await this.folder.readUnsent(message.id) : undefined;
    if (text === undefined)
      throw new DroverError('MESSAGE_NOT_DELIVERED', 'Its text was deleted from the machine.');
    return text;
  }

  async settle(message: Message, { state, note }: Outcome): Promise<void> {
    Object.assign(message, { state, note, settledAt: Date.now() });
    const forgotten = this.#shown.filter((each) => each.state !== 'queued').slice(0, -SETTLED_SHOWN);
    // With a full disk the ids are still known for as long as this run lasts.
    await this.#receipts.add(forgotten).catch(() => {});
    this.#shown = this.#shown.filter((each) => !forgotten.includes(each));
    const needless = state === 'delivered' ? [message, ...forgotten] : forgotten;
    await Promise.all(needless.map(({ id }) => this.folder.removeUnsent(id)));
  }

  #waiting(id: string, toBe: string): Message {
    const message = this.find(id);
    if (message?.state === 'queued' && message !== this.sending) return message;
    throw new DroverError('INVALID_INPUT', `That message is not waiting any more, so it cannot be ${toBe}.`);
  }
}
