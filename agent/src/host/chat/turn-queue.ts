import { DroverError, isDiskFull, knownReason } from '@drover/schemas/errors';
import type { Message, SessionDetail } from '@drover/schemas/session';
import { ROOM_RECHECK_MS } from '../../local/retry-for-room';
import type { Outgoing } from '../driver';
import { type MessageLog, NOT_SENT_NOTE, WAITING_FOR_ROOM } from '../messages/message-log';
import type { Outcome } from '../messages/typing';

const CANCEL_PATIENCE_MS = 5000;

export interface QueuedTurn {
  message: Message;
  /** Whether the agent has been given it, and so must be told of an interrupt. */
  isSent: boolean;
  cancelling?: SessionDetail['cancelling'];
}

export interface TurnQueueOptions {
  log: MessageLog;
  /** Why the agent cannot be given a message now, if it cannot. */
  obstacle(): string | undefined;
  save(): Promise<void>;
  onChange(): void;
  onFault(error: unknown): void;
}

/** Gives an agent its messages in order, each once and as a turn of its own. */
export abstract class TurnQueue<Prompt> {
  /** Whether a person interrupted the latest turn. */
  wasInterrupted = false;
  #turn: QueuedTurn | undefined;
  #running: Promise<void> | undefined;
  #isFinished = false;
  #roomNote: string | undefined;

  constructor(private readonly queue: TurnQueueOptions) {}

  protected abstract get isConnected(): boolean;
  /** Keeps what a message has besides its text, or refuses it. */
  protected abstract accept(message: Outgoing): Promise<void>;
  protected abstract prepare(message: Message, text: string): Promise<Prompt>;
  /** Sends the prompt, settles its message, and resolves when the turn has ended. */
  protected abstract converse(turn: QueuedTurn, prompt: Prompt): Promise<void>;
  protected abstract interrupt(): void;

  /** Also true between one turn and the next that is queued, when the agent is not free either. */
  get isBusy(): boolean {
    return this.#turn !== undefined || this.queue.log.queued.length > 0;
  }

  get isInTurn(): boolean {
    return this.#turn !== undefined;
  }

  get cancelling(): SessionDetail['cancelling'] {
    return this.#turn?.cancelling;
  }

  async send(outgoing: Outgoing): Promise<Message> {
    const { log, save, onChange } = this.queue;
    const storeRest = async () => {
      if (this.#isFinished) throw new DroverError('SESSION_ENDED', 'The session has ended.');
      await this.accept(outgoing);
    };
    const { messageId, text, from } = outgoing;
    const message = await log.add(messageId, text, from, { storeRest, saveRecord: save }).finally(onChange);
    if (this.#isFinished) await this.finish().then(save);
    return { ...message };
  }

  /** Call when the agent may have become ready. */
  poke(): void {
    const { log, obstacle, onChange, onFault } = this.queue;
    const [next] = log.queued;
    if (!next || this.#isFinished) return;
    const note = obstacle() ?? this.#roomNote ?? (this.#turn && 'Waiting for the current turn to finish.');
    for (const message of log.queued) if (message !== log.sending) message.note = note;
    if (note) return;
    this.wasInterrupted = false;
    this.#turn = { message: next, isSent: false };
    this.#running = this.#run(this.#turn)
      .catch(onFault)
      .then(() => {
        this.#turn = undefined;
        onChange();
      });
  }

  /** The turn lasts until the agent says that it has ended. */
  cancel(): void {
    const turn = this.#turn;
    if (!turn) return;
    this.wasInterrupted = true;
    if (turn.isSent) this.interrupt();
    if (turn.cancelling) return;
    const since = Date.now();
    turn.cancelling = { since, ignored: false };
    setTimeout(() => {
      turn.cancelling = { since, ignored: true };
      if (turn === this.#turn) this.queue.onChange();
    }, CANCEL_PATIENCE_MS).unref();
  }

  /** Call once the agent has gone for good. */
  async finish(): Promise<void> {
    const { log } = this.queue;
    this.#isFinished = true;
    await this.#running;
    for (const message of log.queued) await log.settle(message, { state: 'failed', note: NOT_SENT_NOTE });
  }

  protected async settle(message: Message, outcome: Outcome): Promise<void> {
    const { log, onChange } = this.queue;
    const settling = log.settle(message, outcome);
    log.sending = undefined;
    onChange();
    await settling;
  }

  #waitForRoom(): void {
    this.queue.log.sending = undefined;
    this.#roomNote = WAITING_FOR_ROOM;
    setTimeout(() => {
      this.#roomNote = undefined;
      this.poke();
    }, ROOM_RECHECK_MS).unref();
  }

  async #run(turn: QueuedTurn): Promise<void> {
    const { log, save } = this.queue;
    const { message } = turn;
    const fail = (note: string) => this.settle(message, { state: 'failed', note });
    log.sending = message;
    let prompt: Prompt;
    try {
      prompt = await this.prepare(message, await log.textOf(message));
      await save();
    } catch (error) {
      if (isDiskFull(error) && !turn.cancelling) return this.#waitForRoom();
      return fail(knownReason(error)?.message ?? 'The machine could not record it.');
    }
    if (turn.cancelling) return fail('Interrupted before it was sent.');
    if (!this.isConnected) return fail(NOT_SENT_NOTE);
    turn.isSent = true;
    await this.converse(turn, prompt);
  }
}
