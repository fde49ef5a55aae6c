import type { RequestPermissionRequest, RequestPermissionResponse } from '@agentclientprotocol/sdk';
import { DroverError, knownReason } from '@drover/schemas/errors';
import type { AcpLaunchable } from '../../providers/launch';
import { AutoApprover } from '../auto-approve';
import { within } from '../chat/deadline';
import { ChatSession, type Ending, type Reading } from '../chat/session';
import { describeSubject } from '../chat/tool-calls';
import type { DriverOptions } from '../driver';
import type { ProviderUpdate } from '../protocol';
import { Conversation } from './conversation';
import { needsSignIn } from './sign-in';
import { Startup } from './startup';
import { AcpTurns } from './turns';

const OPTION_TIMEOUT_MS = 20_000;

/** A session over the Agent Client Protocol. */
export class AcpSession extends ChatSession<AcpLaunchable> {
  protected readonly turns: AcpTurns;
  readonly #startup: Startup;
  readonly #autoApprover: AutoApprover;

  constructor(options: DriverOptions<AcpLaunchable>) {
    super(options);
    const { plan, folder, log } = options;
    const onChange = () => this.changed();
    this.#autoApprover = new AutoApprover({
      mode: plan.provider.autoApprove,
      dialogs: this.questions,
      pick: () => this.questions.allowOnce,
      sessionId: plan.sessionId,
      log,
      onChange,
    });
    this.turns = new AcpTurns({
      ...this.queueOptions(() => this.#obstacle),
      chat: this.chat,
      folder,
      conversation: () => this.#conversation,
      usageSaved: () => this.usage.settled(),
      onEnd: (error) => {
        if (!this.#conversation.process.isConnected) return;
        this.questions.closeAll('withdrawn');
        if (needsSignIn(error)) void this.#startup.run(error);
      },
    });
    this.#startup = new Startup({
      provider: plan.provider,
      questions: this.questions,
      hasHistory: () =>
        this.messages.shown.some(({ state }) => state === 'delivered' || state === 'uncertain'),
      spawn: () => this.#spawn(),
      onRemark: (text) => this.chat.remark(text),
      onChange,
      onFailure: (note) => this.stopFor(note),
    });
    void this.#startup.run();
  }

  protected get particulars() {
    const { process, options, commands, takesImages } = this.#conversation;
    return {
      pid: process.pid,
      canCancel: !this.isEnding,
      autoApproval: this.#autoApprover.state,
      autoApproves: this.#autoApprover.state && true,
      model: options.of('model')?.value ?? this.options.plan.launch.model,
      options: this.isEnding ? [] : options.shown,
      commands: this.isEnding ? [] : commands,
      takesImages,
    };
  }

  protected get launch() {
    const { launch } = this.options.plan;
    const { choices, loadableId } = this.#startup;
    return { ...launch, model: choices.model ?? launch.model, agentSessionId: loadableId };
  }

  protected get printed(): string {
    return this.#conversation.process.printed;
  }

  async cancel(): Promise<void> {
    this.turns.cancel();
    if (this.questions.open?.kind !== 'sign-in') this.questions.closeAll('withdrawn');
    this.changed();
  }

  async setOption(optionId: string, value: string): Promise<void> {
    const conversation = this.#conversation;
    if (!this.#startup.isReady)
      throw new DroverError('NOT_SUPPORTED', 'The agent is not ready yet. Choose once it has started.');
    const setting = conversation.set(optionId, value).finally(() => this.changed());
    const option = await within(OPTION_TIMEOUT_MS, setting).catch((error) => {
      const cause = conversation.process.explain(error);
      throw new DroverError(knownReason(error)?.code ?? 'AGENT_REFUSED', cause);
    });
    if (option.category === 'model') this.#startup.choices.model = option.value;
    const chosen = option.choices.find((choice) => choice.value === option.value);
    this.chat.remark(`${option.label} set to ${chosen?.label ?? option.value}.`);
  }

  updateProvider({ autoApproveMode }: ProviderUpdate): void {
    this.#autoApprover.keepOnlyIf(autoApproveMode);
    this.changed();
  }

  protected readStatus(current: Reading['status']): Reading {
    if (!this.#startup.isReady) return { status: 'starting', statusNote: this.#startup.note };
    // A turn that ends because its agent has died must not look finished.
    const isCutOff = !this.#conversation.process.isConnected && current !== 'idle';
    return this.whileCancelling ?? { status: this.turns.isBusy || isCutOff ? 'generating' : 'idle' };
  }

  protected override publish(): void {
    if (!this.isEnding) this.#autoApprover.consider();
    super.publish();
  }

  protected async endAgent(): Promise<Ending> {
    this.#startup.stop();
    const { process } = this.#conversation;
    await process.end();
    return process.gone;
  }

  protected override end({ note, exitCode }: Ending): void {
    this.#startup.stop();
    const dialog = this.questions.open;
    super.end({ note: dialog?.kind === 'sign-in' ? `${dialog.title}. ${note}` : note, exitCode });
  }

  get #conversation(): Conversation {
    return this.#startup.conversation;
  }

  get #obstacle(): string | undefined {
    const dialog = this.questions.open;
    if (dialog?.kind === 'sign-in') return 'Waiting for the agent to be signed in.';
    if (dialog) return 'Waiting for the dialog to be answered.';
    if (!this.#startup.isReady) return 'Waiting for the agent to start.';
    return this.#conversation.process.isConnected ? undefined : 'The session is ending.';
  }

  #spawn(): Conversation {
    const conversation = new Conversation({
      plan: this.options.plan,
      treeMark: this.treeMark,
      onUpdate: (update) => {
        if (!this.chat.take(update)) return;
        this.turns.noteAnswer();
        this.scheduleCheckpoint();
      },
      onRequest: (request, signal) => this.#askPermission(request, signal),
      onUsage: (event) => void this.usage.append(event).catch((error) => this.couldNotSave(error)),
      onPrinted: () => this.scheduleCheckpoint(),
      onChange: () => this.scheduleCheckpoint(),
    });
    void conversation.process.gone.then((exit) => this.#startup.isReplacing || this.end(exit));
    return conversation;
  }

  async #askPermission(
    request: RequestPermissionRequest,
    signal: AbortSignal,
  ): Promise<RequestPermissionResponse> {
    const { toolCall, options: choices } = request;
    this.turns.noteAnswer();
    const subject = this.chat.noteRequest(toolCall);
    // Going ahead with a plan is a person's decision, which auto-approval must leave alone.
    const kind = subject.kind === 'switch_mode' ? 'choice' : 'permission';
    const choice = this.turns.cancelling
      ? undefined
      : await this.questions.ask({ kind, ...describeSubject(subject), choices }, signal);
    this.chat.noteDecision(toolCall.toolCallId, { isAllowed: choice?.kind?.startsWith('allow') === true });
    return {
      outcome: choice ? { outcome: 'selected', optionId: choice.optionId } : { outcome: 'cancelled' },
    };
  }
}
