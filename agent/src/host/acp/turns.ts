import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ContentBlock, RequestError, type StopReason } from '@agentclientprotocol/sdk';
import { DroverError, knownReason } from '@drover/schemas/errors';
import type { Message, SessionDetail } from '@drover/schemas/session';
import type { SessionFolder } from '../../sessions/store';
import type { Outgoing } from '../driver';
import { type MessageLog, NOT_SENT_NOTE } from '../messages/message-log';
import type { Outcome } from '../messages/typing';
import type { Chat } from './chat';
import type { Conversation } from './conversation';
import { needsSignIn } from './sign-in';

/** A prompt has no acknowledgement. An agent that has not refused one by now is taken to be thinking. */
const REFUSAL_WAIT_MS = 2000;
const WRITE_TIMEOUT_MS = 30_000;
const CANCEL_PATIENCE_MS = 5000;
const INVALID_PARAMS = -32602;
const NO_IMAGES = 'This agent does not take images.';

const STOP_REMARKS = new Map<StopReason | undefined, string>([
  ['cancelled', 'Interrupted.'],
  ['max_tokens', 'The agent stopped at its token limit.'],
  ['max_turn_requests', 'The agent stopped at its limit of requests for one turn.'],
  ['refusal', 'The agent refused to go on.'],
]);

interface Turn {
  isSent: boolean;
  /** Whether the agent has begun to answer. */
  isHeard: boolean;
  onHeard?(): void;
  cancelling?: SessionDetail['cancelling'];
}

interface TurnsOptions {
  log: MessageLog;
  chat: Chat;
  folder: SessionFolder;
  conversation(): Conversation;
  /** Why the agent cannot be given a message now, if it cannot. */
  obstacle(): string | undefined;
  save(): Promise<void>;
  /** A turn is not over until this resolves, so that whoever waits for its end finds it counted. */
  usageSaved(): Promise<void>;
  /** Called as a turn ends, with the error that ended it. */
  onEnd(error: unknown): void;
  onChange(): void;
  onFault(error: unknown): void;
}

/** Gives the agent its messages in order, each once and as a turn of its own. */
export class Turns {
  #turn: Turn | undefined;
  #running: Promise<void> | undefined;
  #isFinished = false;
  readonly #images = new Map<string, { path: string; mimeType: string }[]>();

  constructor(private readonly options: TurnsOptions) {}

  /** Also true between one turn and the next that is queued, when the agent is not free either. */
  get isBusy(): boolean {
    return this.#turn !== undefined || this.options.log.queued.length > 0;
  }

  get cancelling(): SessionDetail['cancelling'] {
    return this.#turn?.cancelling;
  }

  async send({ messageId, text, images = [], from }: Outgoing): Promise<Message> {
    const { log, folder, conversation, save, onChange } = this.options;
    const message = await log.add(messageId, text, from, async () => {
      if (this.#isFinished) throw new DroverError('SESSION_ENDED', 'The session has ended.');
      if (images.length === 0) return;
      if (conversation().takesImages === false) throw new DroverError('NOT_SUPPORTED', NO_IMAGES);
      const saved = [];
      for (const { mediaType, base64 } of images) {
        const path = await folder.writeUpload(basename(mediaType), Buffer.from(base64, 'base64'));
        saved.push({ path, mimeType: mediaType });
      }
      this.#images.set(messageId, saved);
    });
    if (this.#isFinished) await this.finish();
    onChange();
    await save();
    return { ...message };
  }

  /** Call when the agent may have become ready. */
  poke(): void {
    const { log, obstacle, onChange, onFault } = this.options;
    const [next] = log.queued;
    if (!next || this.#isFinished) return;
    const note = obstacle() ?? (this.#turn && 'Waiting for the current turn to finish.');
    for (const message of log.queued) if (message !== log.sending) message.note = note;
    if (note) return;
    this.#turn = { isSent: false, isHeard: false };
    this.#running = this.#run(next, this.#turn)
      .catch(onFault)
      .then(() => {
        this.#turn = undefined;
        onChange();
      });
  }

  noteAnswer(): void {
    if (!this.#turn?.isSent) return;
    this.#turn.isHeard = true;
    this.#turn.onHeard?.();
  }

  /** The turn lasts until the agent says that it has ended. */
  cancel(): void {
    const turn = this.#turn;
    if (!turn) return;
    if (turn.isSent) this.options.conversation().cancel();
    if (turn.cancelling) return;
    const since = Date.now();
    turn.cancelling = { since, ignored: false };
    setTimeout(() => {
      turn.cancelling = { since, ignored: true };
      if (turn === this.#turn) this.options.onChange();
    }, CANCEL_PATIENCE_MS).unref();
  }

  /** Call once the agent has gone for good. */
  async finish(): Promise<void> {
    const { log } = this.options;
    this.#isFinished = true;
    await this.#running;
    for (const message of log.queued) await log.settle(message, { state: 'failed', note: NOT_SENT_NOTE });
  }

  async #run(message: Message, turn: Turn): Promise<void> {
    const { log, chat, conversation, save } = this.options;
    const images = this.#images.get(message.id);
    this.#images.delete(message.id);
    log.sending = message;
    let text: string;
    const blocks: ContentBlock[] = [];
    try {
      text = await log.textOf(message);
      blocks.push({ type: 'text', text });
      if (images && !conversation().takesImages) throw new DroverError('NOT_SUPPORTED', NO_IMAGES);
      for (const { path, mimeType } of images ?? [])
        blocks.push({ type: 'image', mimeType, data: await readFile(path, 'base64') });
      await save();
    } catch (error) {
      const note = knownReason(error)?.message ?? 'The machine could not record it. Is its disk full?';
      return this.#settle(message, { state: 'failed', note });
    }
    if (turn.cancelling)
      return this.#settle(message, { state: 'failed', note: 'Interrupted before it was sent.' });
    if (!conversation().process.isConnected)
      return this.#settle(message, { state: 'failed', note: NOT_SENT_NOTE });
    chat.beginTurn(
      text,
      images?.map(({ path }) => basename(path)),
    );
    await this.#converse(message, turn, { text, blocks });
    await this.options.usageSaved();
  }

  async #converse(
    message: Message,
    turn: Turn,
    prompt: { text: string; blocks: ContentBlock[] },
  ): Promise<void> {
    const { log, chat, onEnd } = this.options;
    const conversation = this.options.conversation();
    const { process } = conversation;
    const written = process.nextPromptWritten();
    turn.isSent = true;
    const result: Promise<{ stopReason?: StopReason; error?: unknown }> = conversation
      .prompt(prompt.blocks)
      .then(
        (response) => ({ stopReason: response?.stopReason }),
        (error) => ({ error }),
      );
    const early = await Promise.race([
      result.then(() => undefined),
      new Promise<Outcome>((resolve) => {
        turn.onHeard = () => void written.then(() => resolve({ state: 'delivered' }));
      }),
      written.then(() => sleep<Outcome>(REFUSAL_WAIT_MS, { state: 'delivered' }, { ref: false })),
      sleep<Outcome>(
        WRITE_TIMEOUT_MS,
        { state: 'uncertain', note: 'The agent is not reading it.' },
        { ref: false },
      ),
    ]);
    if (early) await this.#settle(message, early);

    const { stopReason, error } = await result;
    const isAnswered = error === undefined || error instanceof RequestError;
    const isRefused = needsSignIn(error) || (error instanceof RequestError && error.code === INVALID_PARAMS);
    const failure = error instanceof RequestError && !turn.cancelling && process.explain(error);
    const remark = failure || STOP_REMARKS.get(turn.cancelling && isAnswered ? 'cancelled' : stopReason);
    chat.endTurn({ isCutShort: error !== undefined || remark !== undefined });
    if (remark) chat.remark(failure ? `The agent reported an error: ${failure}` : remark);
    onEnd(error);
    if (isRefused && !turn.isHeard) {
      await log.rewrite(message, prompt.text);
      await this.#settle(message, {
        state: 'failed',
        note: `The agent refused it: ${process.explain(error)}`,
      });
    } else if (isAnswered || turn.isHeard) {
      if (message.state !== 'delivered') await this.#settle(message, { state: 'delivered' });
    } else {
      // Silence was taken for thought, but it may never have read the message.
      await log.rewrite(message, prompt.text);
      await this.#settle(message, { state: 'uncertain', note: 'The agent ended without answering it.' });
    }
  }

  async #settle(message: Message, outcome: Outcome): Promise<void> {
    const { log, onChange } = this.options;
    const settling = log.settle(message, outcome);
    log.sending = undefined;
    onChange();
    await settling;
  }
}
