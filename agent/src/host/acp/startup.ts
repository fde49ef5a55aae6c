import { knownReason } from '@drover/schemas/errors';
import type { AcpLaunchable } from '../../providers/launch';
import { within } from '../chat/deadline';
import type { Questions } from '../chat/questions';
import type { Conversation } from './conversation';
import { needsSignIn, signInQuestion, TRY_AGAIN } from './sign-in';

const START_TIMEOUT_MS = 60_000;
const SLOW_START_MS = 5000;
/** A person may have to finish it in a browser. */
const SIGN_IN_TIMEOUT_MS = 5 * 60_000;

interface StartupOptions {
  provider: AcpLaunchable;
  questions: Questions;
  /** Whether the agent has been given a message, in this run or an earlier one. */
  hasHistory(): boolean;
  /** Runs the agent's program. */
  spawn(): Conversation;
  onRemark(text: string): void;
  onChange(): void;
  /** The agent cannot be used. */
  onFailure(note: string): void;
}

/** Brings an agent to where it can take messages, at the start and again after a sign-in. */
export class Startup {
  conversation: Conversation;
  /** The agent's id for the conversation, if it can load it again. */
  loadableId: string | undefined;
  choices: AcpLaunchable['choices'];
  isReady = false;
  /** While a process is being replaced, its end is not the session's. */
  isReplacing = false;
  #opened: Conversation | undefined;
  #isStopped = false;
  #waitingNote: string | undefined;

  constructor(private readonly options: StartupOptions) {
    this.loadableId = options.provider.agentSessionId;
    this.choices = { ...options.provider.choices };
    this.conversation = options.spawn();
  }

  /** What a start that takes long is waiting for. */
  get note(): string | undefined {
    return this.#waitingNote && this.conversation.process.quoting(this.#waitingNote);
  }

  /** With a `refusal`, it begins by asking a person to sign in. */
  async run(refusal?: unknown): Promise<void> {
    const { provider, onChange, onFailure } = this.options;
    this.isReady = false;
    let error = refusal;
    while (!this.#isStopped) {
      try {
        if (error !== undefined && !(await this.#signIn(error))) return;
        if (this.#opened !== this.conversation) await this.#openInTime();
        this.isReady = true;
        return onChange();
      } catch (caught) {
        error = caught;
        const { process } = this.conversation;
        if (!process.isConnected && !this.isReplacing) return;
        if (needsSignIn(error)) continue;
        const note = `${provider.name} could not start. ${process.explain(error)}`;
        return onFailure(knownReason(error)?.code === 'TIMEOUT' ? process.quoting(note) : note);
      }
    }
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Resolves to false if the session ended meanwhile. */
  async #signIn(refusal: unknown): Promise<boolean> {
    const { provider, questions } = this.options;
    const { process, authMethods, loadMethod } = this.conversation;
    const choice = await questions.ask(signInQuestion(provider, process.explain(refusal), authMethods));
    if (!choice) return false;
    if (choice.optionId !== TRY_AGAIN) {
      const signingIn = process.agent.request('authenticate', { methodId: choice.optionId });
      const failure = await this.#waiting('Signing in, which may need you on the machine.', 0, () =>
        within(SIGN_IN_TIMEOUT_MS, signingIn).then(
          () => undefined,
          (error) => error,
        ),
      );
      return process.isConnected && (failure === undefined || this.#signIn(failure));
    }
    // Starting again would lose a conversation that cannot be loaded.
    if (this.#opened === this.conversation && !loadMethod && this.options.hasHistory()) return true;
    // Most agents read their credentials only as they start.
    this.isReplacing = true;
    await process.end();
    await process.gone;
    if (this.#isStopped) return false;
    this.conversation = this.options.spawn();
    this.isReplacing = false;
    return true;
  }

  #openInTime(): Promise<void> {
    const { startTimeoutMs = START_TIMEOUT_MS } = this.options.provider;
    return this.#waiting('It is slow to start.', SLOW_START_MS, () => within(startTimeoutMs, this.#open()));
  }

  async #open(): Promise<void> {
    const { conversation, loadableId } = this;
    await conversation.greet();
    if (loadableId === undefined) await conversation.create();
    else {
      await conversation.load(loadableId).catch((error) => {
        // Some agents keep nothing of a conversation until it has had a turn.
        if (needsSignIn(error) || this.options.hasHistory()) throw error;
        return conversation.create();
      });
    }
    if (conversation.loadMethod) this.loadableId = conversation.id;
    await this.#choose(conversation);
    this.#opened = conversation;
  }

  async #choose(conversation: Conversation): Promise<void> {
    const { provider, hasHistory, onRemark } = this.options;
    const { model, thinkingLevel, mode } = this.choices;
    const prefer = async (category: string, value: string | undefined, what: string) => {
      if (value === undefined || value === conversation.options.of(category)?.value) return;
      await conversation.require(category, value, what).catch((error) => {
        // A model that has since been withdrawn must not lock a conversation away.
        if (needsSignIn(error) || !hasHistory()) throw error;
        onRemark(error.message);
      });
    };
    await prefer('model', model, 'model');
    await prefer('thought_level', thinkingLevel, 'thinking level');
    // Last, since a change of model can change the mode.
    if (mode !== undefined) await conversation.require('mode', mode, 'mode that asks before acting');
    for (const [id, value] of Object.entries(provider.askingOptions))
      await conversation.require(id, value, `value of ${id} that asks before acting`);
  }

  async #waiting<T>(note: string, afterMs: number, work: () => Promise<T>): Promise<T> {
    const timer = setTimeout(() => {
      this.#waitingNote = note;
      this.options.onChange();
    }, afterMs);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      this.#waitingNote = undefined;
    }
  }
}
