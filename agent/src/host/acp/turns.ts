import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ContentBlock, RequestError, type StopReason } from '@agentclientprotocol/sdk';
import { DroverError } from '@drover/schemas/errors';
import type { Message } from '@drover/schemas/session';
import type { SessionFolder } from '../../sessions/store';
import type { Chat } from '../chat/chat';
import { type QueuedTurn, TurnQueue, type TurnQueueOptions } from '../chat/turn-queue';
import type { Outgoing } from '../driver';
import type { Outcome } from '../messages/typing';
import type { Conversation } from './conversation';
import { needsSignIn } from './sign-in';

/** A prompt has no acknowledgement. An agent that has not refused one by now is taken to be thinking. */
const REFUSAL_WAIT_MS = 2000;
const WRITE_TIMEOUT_MS = 30_000;
const INVALID_PARAMS = -32602;
const NO_IMAGES = 'This agent does not take images.';

const STOP_REMARKS = new Map<StopReason | undefined, string>([
  ['cancelled', 'Interrupted.'],
  ['max_tokens', 'The agent stopped at its token limit.'],
  ['max_turn_requests', 'The agent stopped at its limit of requests for one turn.'],
  ['refusal', 'The agent refused to go on.'],
]);

interface Prompt {
  text: string;
  blocks: ContentBlock[];
  /** The names of the uploads among the blocks. */
  images?: string[];
}

interface TurnsOptions extends TurnQueueOptions {
  chat: Chat;
  folder: SessionFolder;
  conversation(): Conversation;
  /** A turn is not over until this resolves, so that whoever waits for its end finds it counted. */
  usageSaved(): Promise<void>;
  /** Called as a turn ends, with the error that ended it. */
  onEnd(error: unknown): void;
}

export class AcpTurns extends TurnQueue<Prompt> {
  readonly #images = new Map<string, { path: string; mimeType: string }[]>();
  /** Whether the agent has begun to answer the latest prompt. */
  #isHeard = false;
  #onHeard: (() => void) | undefined;

  constructor(private readonly options: TurnsOptions) {
    super(options);
  }

  noteAnswer(): void {
    this.#isHeard = true;
    this.#onHeard?.();
  }

  protected get isConnected(): boolean {
    return this.options.conversation().process.isConnected;
  }

  protected async accept({ messageId, images = [] }: Outgoing): Promise<void> {
    const { folder, conversation } = this.options;
    if (images.length === 0) return;
    if (conversation().takesImages === false) throw new DroverError('NOT_SUPPORTED', NO_IMAGES);
    const saved = [];
    for (const { mediaType, base64 } of images) {
      const path = await folder.writeUpload(basename(mediaType), Buffer.from(base64, 'base64'));
      saved.push({ path, mimeType: mediaType });
    }
    this.#images.set(messageId, saved);
  }

  protected async prepare({ id }: Message, text: string): Promise<Prompt> {
    const images = this.#images.get(id);
    if (images && !this.options.conversation().takesImages) throw new DroverError('NOT_SUPPORTED', NO_IMAGES);
    const blocks: ContentBlock[] = [{ type: 'text', text }];
    for (const { path, mimeType } of images ?? [])
      blocks.push({ type: 'image', mimeType, data: await readFile(path, 'base64') });
    return { text, blocks, images: images?.map(({ path }) => basename(path)) };
  }

  protected interrupt(): void {
    this.options.conversation().cancel();
  }

  protected async converse(turn: QueuedTurn, prompt: Prompt): Promise<void> {
    this.#images.delete(turn.message.id);
    const { log, chat, onEnd, usageSaved } = this.options;
    const { message } = turn;
    const conversation = this.options.conversation();
    const { process } = conversation;
    chat.beginTurn(prompt.text, prompt.images);
    const written = process.nextPromptWritten();
    this.#isHeard = false;
    const result: Promise<{ stopReason?: StopReason; error?: unknown }> = conversation
      .prompt(prompt.blocks)
      .then(
        (response) => ({ stopReason: response?.stopReason }),
        (error) => ({ error }),
      );
    const early = await Promise.race([
      result.then(() => undefined),
      new Promise<Outcome>((resolve) => {
        this.#onHeard = () => void written.then(() => resolve({ state: 'delivered' }));
      }),
      written.then(() => sleep<Outcome>(REFUSAL_WAIT_MS, { state: 'delivered' }, { ref: false })),
      sleep<Outcome>(
        WRITE_TIMEOUT_MS,
        { state: 'uncertain', note: 'The agent is not reading it.' },
        { ref: false },
      ),
    ]);
    if (early) await this.settle(message, early);

    const { stopReason, error } = await result;
    const isAnswered = error === undefined || error instanceof RequestError;
    const isRefused = needsSignIn(error) || (error instanceof RequestError && error.code === INVALID_PARAMS);
    const failure = error instanceof RequestError && !turn.cancelling && process.explain(error);
    const remark = failure || STOP_REMARKS.get(turn.cancelling && isAnswered ? 'cancelled' : stopReason);
    chat.endTurn({ isCutShort: error !== undefined || remark !== undefined });
    if (remark) chat.remark(failure ? `The agent reported an error: ${failure}` : remark);
    onEnd(error);
    if (isRefused && !this.#isHeard) {
      await log.rewrite(message, prompt.text);
      await this.settle(message, {
        state: 'failed',
        note: `The agent refused it: ${process.explain(error)}`,
      });
    } else if (isAnswered || this.#isHeard) {
      if (message.state !== 'delivered') await this.settle(message, { state: 'delivered' });
    } else {
      // Silence was taken for thought, but it may never have read the message.
      await log.rewrite(message, prompt.text);
      await this.settle(message, { state: 'uncertain', note: 'The agent ended without answering it.' });
    }
    await usageSaved();
  }
}
