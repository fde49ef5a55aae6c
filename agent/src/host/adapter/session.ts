import { DroverError, reasonOf } from '@drover/schemas/errors';
import type { AdapterLaunchable } from '../../adapters/launchable';
import { missingMethods } from '../../adapters/methods';
import { AdapterProcess } from '../../adapters/process';
import { Redactor, withoutPaths } from '../../adapters/redactor';
import { Printed } from '../chat/printed';
import { ChatSession, type Ending, type Reading } from '../chat/session';
import type { DriverOptions } from '../driver';
import { Monitor } from './monitor';
import { AdapterTurns } from './turns';

const MAX_LOGGED_FAILURES = 100;

/** A session that an adapter runs, in a process of its own. */
export class AdapterSession extends ChatSession<AdapterLaunchable> {
  protected readonly turns: AdapterTurns;
  readonly #process: AdapterProcess;
  readonly #monitor: Monitor;
  readonly #printed: Printed;
  #isReady = false;
  #failuresLogged = 0;
  #ending: Promise<Ending> | undefined;

  constructor(options: DriverOptions<AdapterLaunchable>) {
    super(options);
    const { plan, log } = options;
    const { entry, env, masked, capabilities, agentSessionId } = plan.provider;
    const redactor = new Redactor(masked, [plan.cwd, entry]);
    const output = redactor.stream();
    this.#printed = new Printed(env);
    this.#process = new AdapterProcess({
      entry,
      cwd: plan.cwd,
      env: { ...env, DROVER_SESSION_ID: plan.sessionId },
      treeMark: this.treeMark,
      redactor,
      onFailure: (detail) => {
        if (this.#failuresLogged++ < MAX_LOGGED_FAILURES)
          log.warn(`The adapter of session ${plan.sessionId} failed: ${detail}`);
      },
      onPrinted: (text) => {
        this.#printed.add(output.write(text));
        this.scheduleCheckpoint();
      },
      onEvent: (event) => {
        this.turns.take(event);
        this.scheduleCheckpoint();
      },
    });
    const shared = { process: this.#process, redactor, capabilities };
    this.#monitor = new Monitor({
      ...shared,
      journal: this.usage,
      onChange: () => this.changed(),
      onRemark: (text) => this.chat.remark(text),
      onSaveError: (error) => this.couldNotSave(error),
      onDead: ({ code, message }) => this.stopFor(message, code),
    });
    this.turns = new AdapterTurns({
      ...this.queueOptions(() => this.#obstacle),
      ...shared,
      chat: this.chat,
      questions: this.questions,
      conversationId: agentSessionId,
      afterTurn: () => this.#monitor.read(),
    });
    void this.#start();
  }

  protected get particulars() {
    const { provider, launch } = this.options.plan;
    const canCancel = !this.isEnding && provider.capabilities.cancel !== 'unsupported';
    return { pid: this.#process.pid, canCancel, model: launch.model, takesImages: false };
  }

  protected get launch() {
    return { ...this.options.plan.launch, agentSessionId: this.turns.conversationId };
  }

  protected get printed(): string {
    const { cwd, provider } = this.options.plan;
    return withoutPaths(this.#printed.text(), [cwd, provider.entry]);
  }

  async cancel(): Promise<void> {
    if (this.options.plan.provider.capabilities.cancel === 'unsupported')
      throw new DroverError(
        'NOT_SUPPORTED',
        'This adapter cannot interrupt a turn. Stop the session instead.',
      );
    this.turns.cancel();
    this.questions.closeAll('withdrawn');
    this.changed();
  }

  async setOption(): Promise<void> {
    throw new DroverError('NOT_SUPPORTED', "An adapter's session has no options to set.");
  }

  updateProvider(): void {
    // It keeps the code and the configuration that it was launched with.
  }

  protected readStatus(current: Reading['status']): Reading {
    if (!this.#isReady) return { status: 'starting' };
    // A turn that ends because its adapter has died must not look finished.
    if (!this.#process.isRunning || this.#ending)
      return { status: current === 'approval' ? 'unknown' : current };
    const { state, trouble } = this.#monitor;
    const why = { statusNote: trouble?.message, reasonCode: trouble?.code };
    if (state === 'silent') return { status: 'unknown', ...why };
    if (this.turns.isInTurn) return this.whileCancelling ?? { status: 'generating', ...why };
    if (trouble || state === 'unknown') return { status: 'unknown', ...why };
    return { status: this.turns.isBusy || state === 'working' ? 'generating' : 'idle' };
  }

  protected endAgent(): Promise<Ending> {
    this.#ending ??= (async () => {
      await this.#process.tree.members();
      if (this.#isReady) await this.#process.call('close').catch(() => {});
      await this.#monitor.stop();
      return this.#process.end();
    })();
    return this.#ending;
  }

  get #obstacle(): string | undefined {
    if (!this.#isReady) return 'Waiting for the adapter to start.';
    if (!this.#process.isRunning || this.#ending) return 'The session is ending.';
    if (this.questions.open) return 'Waiting for the dialog to be answered.';
    const { state, trouble } = this.#monitor;
    if (this.turns.isInTurn || (state === 'idle' && !trouble)) return undefined;
    return trouble ? 'Waiting for the adapter to recover.' : 'Waiting for the adapter to be idle.';
  }

  async #start(): Promise<void> {
    const { sessionId, cwd, provider, launch } = this.options.plan;
    const { model, thinkingLevel } = launch;
    try {
      const context = { ...provider.context, sessionId, cwd, model, thinkingLevel };
      const methods = await this.#process.call('create', { context, settings: provider.settings });
      const missing = missingMethods(provider.capabilities, methods);
      if (missing.length > 0) {
        const message = `What the adapter's factory returned lacks ${missing.join(', ')}.`;
        throw new DroverError('PROVIDER_RUNTIME_INVALID', message);
      }
    } catch (error) {
      const { code, message } = reasonOf(error);
      return this.stopFor(message, code);
    }
    void this.#process.gone.then(async (exit) => {
      await this.#monitor.stop();
      this.end({ ...exit, reasonCode: 'PROVIDER_RUNTIME_INVALID' });
    });
    await this.#monitor.read();
    this.#isReady = true;
    this.changed();
  }
}
