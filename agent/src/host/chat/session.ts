import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { Message, SessionDetail, SessionSummary } from '@drover/schemas/session';
import { clip } from '@drover/schemas/text';
import { RetryForRoom } from '../../local/retry-for-room';
import type { Launchable } from '../../providers/launch';
import { CHAT_LOG, type SessionRecord } from '../../sessions/store';
import { UsageJournal } from '../../usage/journal';
import { ClosedDialogs } from '../closed-dialogs';
import type { Answer, Driver, DriverOptions, Outgoing } from '../driver';
import { MessageLog } from '../messages/message-log';
import type { ProviderUpdate } from '../protocol';
import { TurnEnds } from '../turn-ends';
import { Chat } from './chat';
import { ChatLog } from './chat-log';
import { Questions } from './questions';
import type { TurnQueue, TurnQueueOptions } from './turn-queue';

/** How stale the last line in lists, and the record of a session that is lost, can be. */
const CHECKPOINT_MS = 500;
const IGNORED_NOTE = 'The agent has ignored the interrupt. Stop the session to end its turn.';

export type Reading = Pick<SessionSummary, 'status' | 'statusNote' | 'reasonCode'>;
type State = Reading & Pick<SessionSummary, 'statusSince' | 'exitCode'>;

export interface Ending extends Pick<SessionSummary, 'exitCode' | 'reasonCode'> {
  note: string;
}

/** A session with no terminal: ties its agent to its messages, dialogs and chat, and keeps its record. */
export abstract class ChatSession<Provider extends Launchable> implements Driver {
  readonly ended: Promise<void>;
  protected readonly chat: Chat;
  protected readonly messages: MessageLog;
  protected readonly questions: Questions;
  protected readonly usage: UsageJournal;
  protected readonly treeMark = newId();
  protected isEnding = false;
  readonly #closedDialogs: ClosedDialogs;
  readonly #turnEnds = new TurnEnds();
  readonly #createdAt: number;
  #title: string;
  #state: State = { status: 'starting', statusSince: Date.now() };
  #finalState: State | undefined;
  #stopping: Omit<Ending, 'exitCode'> | undefined;
  #markEnded = (_: Promise<void>) => {};
  #checkpoint: NodeJS.Timeout | undefined;
  #savedOutput = '';
  readonly #retry = new RetryForRoom({
    again: () => this.scheduleCheckpoint(),
    onError: (error) => this.couldNotSave(error),
  });

  constructor(protected readonly options: DriverOptions<Provider>) {
    const { plan, folder } = options;
    this.ended = new Promise((resolve) => {
      this.#markEnded = resolve;
    });
    this.#title = plan.title;
    this.#createdAt = plan.earlier?.createdAt ?? Date.now();
    this.chat = new Chat(new ChatLog(folder.pathOf(CHAT_LOG), (error) => this.couldNotSave(error)));
    this.usage = new UsageJournal(folder, (error) => this.couldNotSave(error));
    this.messages = new MessageLog(folder, plan.earlier?.messages);
    this.#closedDialogs = new ClosedDialogs(plan.earlier?.closedDialogs);
    this.questions = new Questions(this.#closedDialogs, () => this.changed());
  }

  protected abstract readonly turns: TurnQueue<unknown>;
  protected abstract get particulars(): Pick<SessionDetail, 'pid' | 'canCancel'> & Partial<SessionDetail>;
  /** What a resumed session is launched with. */
  protected abstract get launch(): SessionRecord['launch'];
  protected abstract get printed(): string;
  /** Asked only while no dialog is open. */
  protected abstract readStatus(current: Reading['status']): Reading;
  /** Resolves once the agent's whole process tree has gone. */
  protected abstract endAgent(): Promise<Ending>;
  abstract cancel(): Promise<void>;
  abstract setOption(optionId: string, value: string): Promise<void>;
  abstract updateProvider(update: ProviderUpdate): void;

  get detail(): SessionDetail {
    const { plan } = this.options;
    const { type, name, category } = plan.provider;
    return {
      id: plan.sessionId,
      title: this.#title,
      provider: { type, name, category },
      cwd: plan.cwd,
      owner: plan.owner,
      ...this.#state,
      turnEndedAt: this.#turnEnds.latest,
      interrupted: this.turns.wasInterrupted || undefined,
      dialog: this.questions.open,
      lastLine: this.chat.lastLine,
      createdAt: this.#createdAt,
      size: plan.size,
      messages: this.messages.shown,
      viewers: [],
      controls: [],
      closedDialogs: this.#closedDialogs.all,
      cancelling: this.turns.cancelling,
      ...this.particulars,
    };
  }

  async save(): Promise<void> {
    const { hostId, folder } = this.options;
    const session = { ...this.detail, ...this.#finalState, messages: this.messages.journal };
    await folder.writeRecord({ hostId, treeMark: this.treeMark, launch: this.launch, session });
  }

  send(message: Outgoing): Promise<Message> {
    return this.turns.send(message);
  }

  edit(messageId: string, text: string): Promise<Message> {
    return this.messages.edit(messageId, text).finally(() => this.changed());
  }

  withdraw(messageId: string): Promise<Message> {
    return this.messages.withdraw(messageId).finally(() => this.changed());
  }

  answer(answer: Answer): Promise<void> {
    return this.questions.answer(answer);
  }

  async screenText(): Promise<string> {
    return this.printed;
  }

  async rename(title: string): Promise<void> {
    this.#title = title;
    this.changed();
    await this.save();
  }

  async stop(note: string, reasonCode?: Ending['reasonCode']): Promise<void> {
    this.#stopping ??= { note, reasonCode };
    this.end(await this.endAgent());
    await this.ended;
  }

  protected queueOptions(obstacle: () => string | undefined): TurnQueueOptions {
    return {
      log: this.messages,
      obstacle,
      save: () => this.save(),
      onChange: () => this.changed(),
      onFault: (error) => {
        this.options.log.error(`Session ${this.options.plan.sessionId} failed`, error);
        this.stopFor("Stopped after an internal error. The machine's host log has the details.");
      },
    };
  }

  /** The status from an interrupt until the turn has ended. */
  protected get whileCancelling(): Reading | undefined {
    const { cancelling } = this.turns;
    if (!cancelling) return undefined;
    return { status: 'generating', statusNote: cancelling.ignored ? IGNORED_NOTE : 'Stopping the turn.' };
  }

  protected changed(): void {
    this.publish();
    this.scheduleCheckpoint();
  }

  protected publish(): void {
    if (this.isEnding) return;
    this.turns.poke();
    const { status: was, statusSince: since } = this.#state;
    const reading: Reading = this.questions.open ? { status: 'approval' } : this.readStatus(was);
    const statusNote = reading.statusNote && clip(reading.statusNote, LIMITS.reasonLength);
    this.#state = { ...reading, statusNote, statusSince: reading.status === was ? since : Date.now() };
    if (!this.#stopping) this.#turnEnds.note(reading.status);
    this.options.onChange();
  }

  protected scheduleCheckpoint(): void {
    if (this.#checkpoint || this.isEnding) return;
    this.#checkpoint = setTimeout(() => {
      this.#checkpoint = undefined;
      this.publish();
      void this.#saveAll();
    }, CHECKPOINT_MS);
  }

  protected couldNotSave(error: unknown): void {
    this.options.log.error(`Could not save session ${this.options.plan.sessionId}`, error);
  }

  protected stopFor(note: string, reasonCode?: Ending['reasonCode']): void {
    const { log, plan } = this.options;
    this.stop(note, reasonCode).catch((error) =>
      log.error(`Could not stop session ${plan.sessionId}`, error),
    );
  }

  /** Call once the agent has gone. */
  protected end(ending: Ending): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.#markEnded(this.#finish(ending));
  }

  async #saveAll(): Promise<void> {
    const { folder, plan } = this.options;
    const text = this.printed;
    await this.#retry.attempt(async () => {
      const savingOutput =
        text !== this.#savedOutput && folder.writeScreen({ ...plan.size, text, repaint: '' });
      await Promise.all([savingOutput, this.save()]);
      this.#savedOutput = text;
    });
  }

  async #finish(ending: Ending): Promise<void> {
    clearTimeout(this.#checkpoint);
    this.questions.closeAll('ended');
    await this.turns.finish().catch((error) => this.couldNotSave(error));
    this.chat.endTurn({ isCutShort: true });
    const { note, ...codes } = { ...ending, ...this.#stopping };
    const statusNote = clip(note, LIMITS.reasonLength);
    this.#finalState = { status: 'exited', statusSince: Date.now(), statusNote, ...codes };
    await Promise.all([this.#saveAll(), this.usage.settled()]);
    // The daemon takes over the files when it hears of the exit, so it hears only now.
    this.#state = this.#finalState;
    this.options.onChange();
  }
}
