import type { RequestPermissionRequest, RequestPermissionResponse } from '@agentclientprotocol/sdk';
import { DroverError, knownReason } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { LIMITS } from '@drover/schemas/limits';
import type { Message, SessionDetail, SessionSummary } from '@drover/schemas/session';
import { clip } from '@drover/schemas/text';
import type { AcpLaunchable } from '../../providers/launch';
import { CHAT_LOG } from '../../sessions/store';
import { UsageJournal } from '../../usage/journal';
import { AutoApprover } from '../auto-approve';
import { ClosedDialogs } from '../closed-dialogs';
import type { Answer, Driver, DriverOptions, Outgoing } from '../driver';
import { MessageLog } from '../messages/message-log';
import type { ProviderUpdate } from '../protocol';
import type { Exit } from './agent-process';
import { Chat } from './chat';
import { ChatLog } from './chat-log';
import { Conversation } from './conversation';
import { within } from './deadline';
import { Questions } from './questions';
import { needsSignIn } from './sign-in';
import { Startup } from './startup';
import { describeSubject } from './tool-calls';
import { Turns } from './turns';

/** How stale the last line in lists, and the record of a session that is lost, can be. */
const CHECKPOINT_MS = 500;
const OPTION_TIMEOUT_MS = 20_000;
const IGNORED_NOTE = 'The agent has ignored the interrupt. Stop the session to end its turn.';

type State = Pick<SessionSummary, 'status' | 'statusSince' | 'statusNote' | 'exitCode'>;

/** A session over the Agent Client Protocol: ties its agent to its messages, dialogs and chat, and keeps its record. */
export class AcpSession implements Driver {
  readonly ended: Promise<void>;
  readonly #startup: Startup;
  readonly #chat: Chat;
  readonly #usage: UsageJournal;
  readonly #messages: MessageLog;
  readonly #turns: Turns;
  readonly #questions: Questions;
  readonly #closedDialogs: ClosedDialogs;
  readonly #autoApprover: AutoApprover;
  readonly #treeMark = newId();
  readonly #createdAt: number;
  #title: string;
  #state: State = { status: 'starting', statusSince: Date.now() };
  #finalState: State | undefined;
  #stopNote: string | undefined;
  #isEnding = false;
  #markEnded = (_: Promise<void>) => {};
  #checkpoint: NodeJS.Timeout | undefined;
  #savedOutput = '';

  constructor(private readonly options: DriverOptions<AcpLaunchable>) {
    const { plan, folder, log } = options;
    const onChange = () => this.#changed();
    this.ended = new Promise((resolve) => {
      this.#markEnded = resolve;
    });
    this.#title = plan.title;
    this.#createdAt = plan.earlier?.createdAt ?? Date.now();
    this.#chat = new Chat(new ChatLog(folder.pathOf(CHAT_LOG), (error) => this.#couldNotSave(error)));
    this.#usage = new UsageJournal(folder);
    this.#messages = new MessageLog(folder, plan.earlier?.messages);
    this.#closedDialogs = new ClosedDialogs(plan.earlier?.closedDialogs);
    this.#questions = new Questions(this.#closedDialogs, onChange);
    this.#autoApprover = new AutoApprover({
      mode: plan.provider.autoApprove,
      dialogs: this.#questions,
      pick: () => this.#questions.allowOnce,
      sessionId: plan.sessionId,
      log,
      onChange,
    });
    this.#turns = new Turns({
      log: this.#messages,
      chat: this.#chat,
      folder,
      conversation: () => this.#conversation,
      obstacle: () => this.#obstacle,
      save: () => this.save(),
      usageSaved: () => this.#usage.settled(),
      onEnd: (error) => {
        if (!this.#conversation.process.isConnected) return;
        this.#questions.closeAll('withdrawn');
        if (needsSignIn(error)) void this.#startup.run(error);
      },
      onChange,
      onFault: (error) => {
        log.error(`Session ${plan.sessionId} failed`, error);
        this.#stopFor("Stopped after an internal error. The machine's host log has the details.");
      },
    });
    this.#startup = new Startup({
      provider: plan.provider,
      questions: this.#questions,
      hasHistory: () =>
        this.#messages.shown.some(({ state }) => state === 'delivered' || state === 'uncertain'),
      spawn: () => this.#spawn(),
      onRemark: (text) => this.#chat.remark(text),
      onChange,
      onFailure: (note) => this.#stopFor(note),
    });
    void this.#startup.run();
  }

  get detail(): SessionDetail {
    const { plan } = this.options;
    const { process, options, commands, takesImages } = this.#conversation;
    return {
      id: plan.sessionId,
      title: this.#title,
      provider: { type: plan.provider.type, name: plan.provider.name, category: 'acp' },
      cwd: plan.cwd,
      owner: plan.owner,
      ...this.#state,
      dialog: this.#questions.open,
      lastLine: this.#chat.lastLine,
      pid: process.pid,
      createdAt: this.#createdAt,
      size: plan.size,
      messages: this.#messages.shown,
      viewers: [],
      canCancel: !this.#isEnding,
      controls: [],
      autoApproval: this.#autoApprover.state,
      autoApproves: this.#autoApprover.state && true,
      closedDialogs: this.#closedDialogs.all,
      model: options.of('model')?.value ?? plan.launch.model,
      options: this.#isEnding ? [] : options.shown,
      commands: this.#isEnding ? [] : commands,
      takesImages,
      cancelling: this.#turns.cancelling,
    };
  }

  async save(): Promise<void> {
    const { hostId, plan, folder } = this.options;
    const { choices, loadableId } = this.#startup;
    const launch = { ...plan.launch, model: choices.model ?? plan.launch.model, agentSessionId: loadableId };
    const session = { ...this.detail, ...this.#finalState, messages: this.#messages.journal };
    await folder.writeRecord({ hostId, treeMark: this.#treeMark, launch, session });
  }

  send(message: Outgoing): Promise<Message> {
    return this.#turns.send(message);
  }

  edit(messageId: string, text: string): Promise<Message> {
    return this.#messages.edit(messageId, text).finally(() => this.#changed());
  }

  withdraw(messageId: string): Promise<Message> {
    return this.#messages.withdraw(messageId).finally(() => this.#changed());
  }

  answer(answer: Answer): Promise<void> {
    return this.#questions.answer(answer);
  }

  async cancel(): Promise<void> {
    this.#turns.cancel();
    if (this.#questions.open?.kind !== 'sign-in') this.#questions.closeAll('withdrawn');
    this.#changed();
  }

  async setOption(optionId: string, value: string): Promise<void> {
    const conversation = this.#conversation;
    if (!this.#startup.isReady)
      throw new DroverError('NOT_SUPPORTED', 'The agent is not ready yet. Choose once it has started.');
    const setting = conversation.set(optionId, value).finally(() => this.#changed());
    const option = await within(OPTION_TIMEOUT_MS, setting).catch((error) => {
      const cause = conversation.process.explain(error);
      throw new DroverError(knownReason(error)?.code ?? 'AGENT_REFUSED', cause);
    });
    if (option.category === 'model') this.#startup.choices.model = option.value;
    const chosen = option.choices.find((choice) => choice.value === option.value);
    this.#chat.remark(`${option.label} set to ${chosen?.label ?? option.value}.`);
  }

  async screenText(): Promise<string> {
    return this.#conversation.process.printed;
  }

  async rename(title: string): Promise<void> {
    this.#title = title;
    this.#changed();
    await this.save();
  }

  updateProvider({ autoApproveMode }: ProviderUpdate): void {
    this.#autoApprover.keepOnlyIf(autoApproveMode);
    this.#changed();
  }

  async stop(note: string): Promise<void> {
    this.#stopNote ??= note;
    this.#startup.stop();
    const { process } = this.#conversation;
    await process.end();
    this.#end(await process.gone);
    await this.ended;
  }

  get #conversation(): Conversation {
    return this.#startup.conversation;
  }

  get #obstacle(): string | undefined {
    const dialog = this.#questions.open;
    if (dialog?.kind === 'sign-in') return 'Waiting for the agent to be signed in.';
    if (dialog) return 'Waiting for the dialog to be answered.';
    if (!this.#startup.isReady) return 'Waiting for the agent to start.';
    return this.#conversation.process.isConnected ? undefined : 'The session is ending.';
  }

  #spawn(): Conversation {
    const conversation = new Conversation({
      plan: this.options.plan,
      treeMark: this.#treeMark,
      onUpdate: (update) => {
        if (!this.#chat.take(update)) return;
        this.#turns.noteAnswer();
        this.#scheduleCheckpoint();
      },
      onRequest: (request, signal) => this.#askPermission(request, signal),
      onUsage: (event) => void this.#usage.append(event).catch((error) => this.#couldNotSave(error)),
      onPrinted: () => this.#scheduleCheckpoint(),
      onChange: () => this.#scheduleCheckpoint(),
    });
    void conversation.process.gone.then((exit) => this.#startup.isReplacing || this.#end(exit));
    return conversation;
  }

  async #askPermission(
    request: RequestPermissionRequest,
    signal: AbortSignal,
  ): Promise<RequestPermissionResponse> {
    const { toolCall, options: choices } = request;
    this.#turns.noteAnswer();
    const subject = this.#chat.noteRequest(toolCall);
    // Going ahead with a plan is a person's decision, which auto-approval must leave alone.
    const kind = subject.kind === 'switch_mode' ? 'choice' : 'permission';
    const choice = this.#turns.cancelling
      ? undefined
      : await this.#questions.ask({ kind, ...describeSubject(subject), choices }, signal);
    this.#chat.noteDecision(toolCall.toolCallId, { isAllowed: choice?.kind?.startsWith('allow') === true });
    return {
      outcome: choice ? { outcome: 'selected', optionId: choice.optionId } : { outcome: 'cancelled' },
    };
  }

  #readStatus(): Pick<State, 'status' | 'statusNote'> {
    const { cancelling, isBusy } = this.#turns;
    if (this.#questions.open) return { status: 'approval' };
    if (!this.#startup.isReady) return { status: 'starting', statusNote: this.#startup.note };
    if (cancelling)
      return { status: 'generating', statusNote: cancelling.ignored ? IGNORED_NOTE : 'Stopping the turn.' };
    // A turn that ends because its agent has died must not look finished.
    const isCutOff = !this.#conversation.process.isConnected && this.#state.status !== 'idle';
    return { status: isBusy || isCutOff ? 'generating' : 'idle' };
  }

  #changed(): void {
    this.#publish();
    this.#scheduleCheckpoint();
  }

  #publish(): void {
    if (this.#isEnding) return;
    this.#turns.poke();
    this.#autoApprover.consider();
    const { status, statusNote } = this.#readStatus();
    const statusSince = status === this.#state.status ? this.#state.statusSince : Date.now();
    this.#state = { status, statusSince, statusNote: statusNote && clip(statusNote, LIMITS.reasonLength) };
    this.options.onChange();
  }

  #scheduleCheckpoint(): void {
    if (this.#checkpoint || this.#isEnding) return;
    this.#checkpoint = setTimeout(() => {
      this.#checkpoint = undefined;
      this.#publish();
      void this.#saveAll();
    }, CHECKPOINT_MS);
  }

  async #saveAll(): Promise<void> {
    const { folder, plan } = this.options;
    const text = this.#conversation.process.printed;
    const savingOutput =
      text !== this.#savedOutput && folder.writeScreen({ ...plan.size, text, repaint: '' });
    this.#savedOutput = text;
    await Promise.all([savingOutput, this.save()]).catch((error) => this.#couldNotSave(error));
  }

  #couldNotSave(error: unknown): void {
    this.options.log.error(`Could not save session ${this.options.plan.sessionId}`, error);
  }

  #stopFor(note: string): void {
    const { log, plan } = this.options;
    this.stop(note).catch((error) => log.error(`Could not stop session ${plan.sessionId}`, error));
  }

  #end(exit: Exit): void {
    if (this.#isEnding) return;
    this.#isEnding = true;
    this.#markEnded(this.#finish(exit));
  }

  async #finish({ note, exitCode }: Exit): Promise<void> {
    clearTimeout(this.#checkpoint);
    this.#startup.stop();
    const dialog = this.#questions.open;
    const cause = dialog?.kind === 'sign-in' ? `${dialog.title}. ${note}` : note;
    this.#questions.closeAll('ended');
    await this.#turns.finish().catch((error) => this.#couldNotSave(error));
    this.#chat.endTurn({ isCutShort: true });
    const statusNote = clip(this.#stopNote ?? cause, LIMITS.reasonLength);
    this.#finalState = { status: 'exited', statusSince: Date.now(), statusNote, exitCode };
    await Promise.all([this.#saveAll(), this.#usage.settled()]);
    // The daemon takes over the files when it hears of the exit, so it hears only now.
    this.#state = this.#finalState;
    this.options.onChange();
  }
}
