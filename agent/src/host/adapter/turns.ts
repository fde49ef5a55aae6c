import type { Capabilities } from '@drover/schemas/adapter';
import { DroverError, reasonOf } from '@drover/schemas/errors';
import type { Message } from '@drover/schemas/session';
import type { AdapterProcess } from '../../adapters/process';
import { TurnEvent, type TurnResult } from '../../adapters/protocol';
import type { Redactor } from '../../adapters/redactor';
import type { Chat } from '../chat/chat';
import type { Choice, Questions } from '../chat/questions';
import { describeSubject } from '../chat/tool-calls';
import { type QueuedTurn, TurnQueue, type TurnQueueOptions } from '../chat/turn-queue';
import type { Outgoing } from '../driver';
import { Answer } from './answer';

interface TurnsOptions extends TurnQueueOptions {
  process: AdapterProcess;
  redactor: Redactor;
  capabilities: Capabilities;
  chat: Chat;
  questions: Questions;
  /** That of the session which is being resumed. */
  conversationId: string | undefined;
  /** The turn lasts until this resolves, so that the status after it is the adapter's own word. */
  afterTurn(): Promise<void>;
}

interface Current {
  message: Message;
  answer: Answer;
  /** Set once the adapter has been handed the message. */
  delivery?: Promise<void>;
  hasErred?: boolean;
}

export class AdapterTurns extends TurnQueue<string> {
  conversationId: string | undefined;
  #hasBegun: boolean;
  #current: Current | undefined;

  constructor(private readonly options: TurnsOptions) {
    super(options);
    this.conversationId = options.conversationId;
    this.#hasBegun = options.conversationId !== undefined;
  }

  /** Takes what the adapter says during a turn. */
  take(raw: unknown): void {
    const current = this.#current;
    if (!current) return;
    const event = TurnEvent.safeParse(raw).data;
    if (!event) this.#refuse(current, Object(raw));
    else if (event.type === 'taken')
      current.delivery ??= this.settle(current.message, { state: 'delivered' }).catch(this.options.onFault);
    else if (event.type === 'ask') void this.#ask(current, event);
    else if (event.type === 'tool') current.answer.noteCall(event.call);
    else current.answer.write(event.type, event.text);
  }

  protected get isConnected(): boolean {
    return this.options.process.isRunning;
  }

  protected async accept({ images }: Outgoing): Promise<void> {
    if (images?.length) throw new DroverError('NOT_SUPPORTED', 'An adapter does not take images.');
  }

  protected async prepare(_message: Message, text: string): Promise<string> {
    return text;
  }

  protected interrupt(): void {
    // One that fails shows as an interrupt that was ignored.
    this.options.process.call('cancel').catch(() => {});
  }

  protected async converse({ message }: QueuedTurn, text: string): Promise<void> {
    const { process, redactor, capabilities, chat, questions, afterTurn } = this.options;
    const current: Current = { message, answer: new Answer(chat, redactor) };
    const isResumed = this.#hasBegun && capabilities.resume_turn !== 'unsupported';
    const resumed = isResumed ? { conversationId: this.conversationId } : undefined;
    this.#current = current;
    chat.beginTurn(text, undefined);
    const result: TurnResult = await process
      .call('turn', { id: message.id, text, resumed })
      .catch((error) => ({ outcome: 'failed', message: reasonOf(error).message }));
    this.#current = undefined;
    this.conversationId = result.conversationId ?? this.conversationId;
    // After a first turn that failed, there is no conversation to go on with.
    this.#hasBegun ||= result.outcome === 'completed' || this.conversationId !== undefined;
    current.answer.end(result);
    if (process.isRunning) questions.closeAll('withdrawn');
    const unanswered = { state: 'uncertain', note: 'The adapter ended without taking it up.' } as const;
    await (current.delivery ?? this.settle(message, unanswered));
    await afterTurn();
  }

  async #ask({ answer }: Current, { askId, question }: Extract<TurnEvent, { type: 'ask' }>): Promise<void> {
    const { redactor, questions } = this.options;
    const { kind, title, excerpt, options } = question;
    answer.flush();
    const choices = options.map(
      ({ id, label }): Choice => ({
        optionId: redactor.masked(id),
        name: redactor.masked(label),
      }),
    );
    const subject = describeSubject({ title: redactor.masked(title), input: redactor.masked(excerpt) });
    const choice = this.cancelling ? undefined : await questions.ask({ kind, ...subject, choices });
    this.#reply(askId, choice && options[choices.indexOf(choice)]?.id);
  }

  #refuse(current: Current, { askId }: { askId?: unknown }): void {
    if (typeof askId === 'number') this.#reply(askId, undefined);
    if (current.hasErred) return;
    current.hasErred = true;
    this.options.chat.remark('The adapter sent something that is not valid, which was left out.');
  }

  #reply(askId: number, optionId: string | undefined): void {
    // If the adapter has gone, its turn ends anyway.
    this.options.process.call('answer', { askId, optionId }).catch(() => {});
  }
}
