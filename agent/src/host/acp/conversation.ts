import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ContentBlock,
  client,
  PROTOCOL_VERSION,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionNotification,
  type SessionUpdate,
} from '@agentclientprotocol/sdk';
import { DroverError } from '@drover/schemas/errors';
import type { SlashCommand } from '@drover/schemas/session';
import { z } from 'zod';
import { AGENT_VERSION } from '../../package';
import type { AcpLaunchable } from '../../providers/launch';
import type { UsageEvent } from '../../usage/journal';
import { oneLine } from '../chat/tool-calls';
import type { LaunchPlan } from '../protocol';
import { AgentProcess } from './agent-process';
import { listOf, Options } from './options';
import { AuthMethod, needsSignIn } from './sign-in';
import { UsageNotes } from './usage-notes';

/** Some agents answer a load first and replay the history afterwards. */
const REPLAY_QUIET_MS = 300;
const MAX_COMMANDS = 500;
const COMMAND_TEXT_LENGTH = 200;

const Greeting = z.object({ protocolVersion: z.number(), authMethods: listOf(AuthMethod).catch([]) });
const Opened = z.object({ sessionId: z.string().min(1).max(1024) });

interface ConversationOptions {
  plan: LaunchPlan<AcpLaunchable>;
  treeMark: string;
  onUpdate(update: SessionUpdate): void;
  onRequest(request: RequestPermissionRequest, signal: AbortSignal): Promise<RequestPermissionResponse>;
  onUsage(event: UsageEvent): void;
  onPrinted(): void;
  onChange(): void;
}

/** One run of an agent, and the one conversation that is held with it. */
export class Conversation {
  readonly process: AgentProcess;
  readonly options: Options;
  readonly #usage: UsageNotes;
  id: string | undefined;
  commands: SlashCommand[] = [];
  authMethods: AuthMethod[] = [];
  takesImages: boolean | undefined;
  /** The method that brings back an earlier conversation, if the agent has one. */
  loadMethod: 'session/load' | 'session/resume' | undefined;
  #isGreeted = false;
  /** Until the first prompt of a loaded conversation, all that the agent says is in the chat already. */
  #isReplaying = false;
  #updates = 0;

  constructor(private readonly setup: ConversationOptions) {
    this.options = new Options(setup.plan.provider.staticOptions);
    this.#usage = new UsageNotes(
      setup.onUsage,
      () => this.options.of('model')?.value ?? setup.plan.launch.model,
    );
    this.process = new AgentProcess({
      ...setup,
      client: client({ name: 'drover' })
        .onNotification('session/update', ({ params }) => this.#take(params))
        .onRequest('session/request_permission', ({ params, signal }) => setup.onRequest(params, signal)),
    });
  }

  async greet(): Promise<void> {
    if (this.#isGreeted) return;
    const response = await this.process.agent.request('initialize', {
      protocolVersion: PROTOCOL_VERSION,
      clientInfo: { name: 'drover', title: 'Drover', version: AGENT_VERSION },
      // The agent reads files and runs commands itself.
      clientCapabilities: { fs: { readTextFile: false, writeTextFile: false }, terminal: false },
    });
    const { protocolVersion, authMethods } = Greeting.parse(response);
    if (protocolVersion !== PROTOCOL_VERSION) {
      throw new DroverError(
        'PROTOCOL_UNSUPPORTED',
        `It speaks version ${protocolVersion} of ACP, and Drover speaks version ${PROTOCOL_VERSION}.`,
      );
    }
    const { loadSession, sessionCapabilities, promptCapabilities } = response.agentCapabilities ?? {};
    if (loadSession) this.loadMethod = 'session/load';
    else if (sessionCapabilities?.resume) this.loadMethod = 'session/resume';
    this.takesImages = promptCapabilities?.image === true;
    this.authMethods = authMethods;
    this.#isGreeted = true;
  }

  async create(): Promise<void> {
    this.id = undefined;
    const response = await this.process.agent.request('session/new', {
      cwd: this.setup.plan.cwd,
      mcpServers: [],
    });
    this.id = Opened.parse(response).sessionId;
    this.options.open(response);
  }

  async load(sessionId: string): Promise<void> {
    if (!this.loadMethod) throw new DroverError('NOT_SUPPORTED', 'It cannot load an earlier conversation.');
    this.id = sessionId;
    this.#isReplaying = true;
    const request = { sessionId, cwd: this.setup.plan.cwd, mcpServers: [] };
    this.options.open(await this.process.agent.request(this.loadMethod, request));
    for (let seen = -1; seen !== this.#updates; await sleep(REPLAY_QUIET_MS)) seen = this.#updates;
  }

  /** Sets an option, by its id or category. The error says that `what` could not be set, and why. */
  async require(optionId: string, value: string, what: string): Promise<void> {
    try {
      await this.set(optionId, value);
    } catch (error) {
      if (needsSignIn(error)) throw error;
      const cause = this.process.explain(error);
      throw new DroverError('AGENT_REFUSED', `The ${what}, "${value}", could not be set. ${cause}`);
    }
  }

  set(optionId: string, value: string) {
    return this.options.set(this.process.agent, { sessionId: this.#openId, optionId, value });
  }

  async prompt(prompt: ContentBlock[]) {
    this.#isReplaying = false;
    this.#usage.notePrompt(prompt);
    const response = await this.process.agent.request('session/prompt', { sessionId: this.#openId, prompt });
    this.#usage.noteResult(response);
    return response;
  }

  cancel(): void {
    // If the agent has gone, its turn ends anyway.
    this.process.agent.notify('session/cancel', { sessionId: this.#openId }).catch(() => {});
  }

  get #openId(): string {
    if (this.id === undefined) throw new Error('The conversation is not open');
    return this.id;
  }

  #take({ sessionId, update }: SessionNotification): void {
    // An agent may report its commands before it has said what the conversation is called.
    if (this.id !== undefined && sessionId !== this.id) return;
    this.#updates++;
    this.#usage.noteUpdate(update, { isReplay: this.#isReplaying });
    if (update.sessionUpdate === 'current_mode_update') this.options.noteMode(update.currentModeId);
    else if (update.sessionUpdate === 'config_option_update') this.options.update(update);
    else if (update.sessionUpdate === 'available_commands_update') {
      this.commands = update.availableCommands.slice(0, MAX_COMMANDS).map(({ name, description, input }) => ({
        name: oneLine(name.replace(/^\//, ''), COMMAND_TEXT_LENGTH),
        description: oneLine(description, COMMAND_TEXT_LENGTH),
        hint: input?.hint ? oneLine(input.hint, COMMAND_TEXT_LENGTH) : undefined,
      }));
    } else {
      if (!this.#isReplaying) this.setup.onUpdate(update);
      return;
    }
    this.setup.onChange();
  }
}
