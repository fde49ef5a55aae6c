import { basename } from 'node:path';
import { DroverError, type ReasonCode, reasonOf } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import type { ResumeInput, SessionDetail, StartInput } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import { clip } from '@drover/schemas/text';
import { readBinding } from '../chat/binding/record';
import type { ConfigStore } from '../config/store';
import { ProcessTree } from '../host/process/process-tree';
import type { LaunchPlan } from '../host/protocol';
import type { ProviderCatalog } from '../providers/catalog';
import type { LaunchRequest } from '../providers/launch';
import { recordingPlan } from '../recordings/plan';
import type { Worktrees } from '../worktrees/worktrees';
import type { Hosts } from './hosts';
import type { Registry } from './registry';

/** The size that spec@4 assumes. The first viewer who may type replaces it. */
const DEFAULT_SIZE = { cols: 80, rows: 32 };
const PROMPT_TITLE_LENGTH = 60;
const UNANSWERED: ReasonCode[] = ['HOST_UNAVAILABLE', 'TIMEOUT', 'CONNECTION_LOST'];

interface LauncherOptions {
  config: ConfigStore;
  providers: ProviderCatalog;
  registry: Registry;
  hosts: Hosts;
  worktrees: Worktrees;
}

function titleFrom(prompt: string | undefined): string | undefined {
  const line = prompt?.trim().split('\n', 1)[0];
  return line && clip(line.replace(/[\p{Cc}\s]+/gu, ' ').trim(), PROMPT_TITLE_LENGTH);
}

/** Turns a request, which only names things, into a plan and has a host run it. */
export class Launcher {
  #launching = 0;

  constructor(private readonly options: LauncherOptions) {}

  /** Does nothing for a session that exists already. */
  async launch(input: StartInput, owner: Caller): Promise<void> {
    const { registry, worktrees } = this.options;
    const { sessionId } = input;
    try {
      await this.#once(sessionId, async () =>
        registry.find(sessionId) ? undefined : this.#plan(input, owner),
      );
    } catch (error) {
      // A host that did not answer may have started it all the same.
      if (input.worktree && !UNANSWERED.includes(reasonOf(error).code))
        await registry.inTurn(
          sessionId,
          async () => registry.find(sessionId) ?? worktrees.release(sessionId),
        );
      throw error;
    }
    await registry.prune();
  }

  /** Does nothing for a session that is running, or that this request has resumed already. */
  resume({ sessionId, resumeId, size }: ResumeInput): Promise<void> {
    const { registry } = this.options;
    return this.#once(sessionId, async () => {
      const { detail } = registry.get(sessionId);
      const record = hasEnded(detail.status) ? await registry.folder(sessionId).readRecord() : undefined;
      if (!record || record.launch.resumed?.resumeId === resumeId) return undefined;
      const { model, thinkingLevel, resumed } = record.launch;
      const agentSessionId = await this.#conversationOf(detail, record.launch.agentSessionId);
      if (agentSessionId === undefined && hasTerminal(detail)) this.#requireLatest(detail);
      const { title, cwd, provider, owner, createdAt, messages, closedDialogs } = detail;
      const input = {
        sessionId,
        provider: provider.type,
        title,
        cwd,
        model,
        thinkingLevel,
        record: record.launch.record,
        size: size ?? detail.size,
      };
      const plan = await this.#plan(input, owner, { id: agentSessionId });
      // Two processes must not write to one conversation.
      if (detail.status === 'lost') await new ProcessTree(record.treeMark).end();
      // Its next host knows of no turn, and one that is unread must stay so.
      const { turnEndedAt, seenBy } = detail;
      if (turnEndedAt) await registry.mark(sessionId, { turnEndedAt, seenBy });
      const launch = { ...plan.launch, resumed: { count: (resumed?.count ?? 0) + 1, resumeId } };
      return { ...plan, launch, earlier: { createdAt, messages, closedDialogs } };
    });
  }

  /** The conversation that the session was last seen to have, which need not be the one that it began with. */
  async #conversationOf({ id, provider }: SessionDetail, launchId?: string): Promise<string | undefined> {
    const { providers, registry } = this.options;
    const { conversation, inDoubt, endedAt } = await readBinding(registry.folder(id));
    if (inDoubt && !conversation) {
      throw new DroverError(
        'NOT_SUPPORTED',
        `Drover cannot tell which of ${provider.name}'s conversations is this session's. Start a new session.`,
      );
    }
    const takesId = providers.manifestOf(provider.type)?.resume?.resumeSessionArgs?.length;
    if (!takesId) return launchId;
    // Its agent's conversations were searched, so the folder's latest is known to be someone else's.
    if (endedAt !== undefined && !conversation && launchId === undefined) {
      throw new DroverError(
        'NOT_SUPPORTED',
        `${provider.name} recorded no conversation for this session, so there is none to resume. Start a new session.`,
      );
    }
    return conversation?.id ?? launchId;
  }

  /** Without a conversation's id, an agent resumes the folder's latest, which may be another session's. */
  #requireLatest(session: SessionDetail): void {
    const later = this.options.registry.all.find(
      ({ detail }) =>
        detail.id !== session.id &&
        detail.provider.type === session.provider.type &&
        detail.cwd === session.cwd &&
        (!hasEnded(detail.status) || detail.statusSince > session.createdAt),
    );
    if (!later) return;
    throw new DroverError(
      'NOT_SUPPORTED',
      `${session.provider.name} can only resume a folder's latest conversation, which may be that of "${later.detail.title}".`,
    );
  }

  #once(sessionId: string, makePlan: () => Promise<LaunchPlan | undefined>): Promise<void> {
    return this.options.registry.inTurn(sessionId, async () => {
      this.#launching++;
      try {
        const plan = await makePlan();
        if (plan) await this.#run(plan);
      } finally {
        this.#launching--;
      }
    });
  }

  async #plan(input: StartInput, owner: Caller, resume?: LaunchRequest['resume']): Promise<LaunchPlan> {
    const { providers, registry, worktrees } = this.options;
    if (registry.live.length + this.#launching > LIMITS.liveSessions) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `This machine runs ${LIMITS.liveSessions} sessions. Stop some first.`,
      );
    }
    const cwd = await worktrees.openFolder(input.worktree ? await worktrees.prepare(input) : input.cwd);
    const { model, thinkingLevel } = input;
    const resolved = await providers.resolveLaunch({
      type: input.provider,
      cwd,
      model,
      thinkingLevel,
      resume,
    });
    const provider = { ...resolved, name: clip(resolved.name, LIMITS.titleLength) };
    const title = input.title ?? (titleFrom(input.prompt) || `${provider.name} in ${basename(cwd) || cwd}`);
    return {
      sessionId: input.sessionId,
      title: clip(title, LIMITS.titleLength),
      owner,
      cwd,
      size: input.size ?? DEFAULT_SIZE,
      prompt: input.prompt,
      record: input.record,
      recording: recordingPlan(this.options, provider.type),
      provider,
      launch: { model, thinkingLevel, record: input.record, agentSessionId: provider.agentSessionId },
    };
  }

  async #run(plan: LaunchPlan, isRetry = false): Promise<void> {
    const { hosts, registry } = this.options;
    const host = await hosts.forNewSession();
    try {
      const session = await host.client.start.mutate(plan);
      if (registry.find(session.id)?.detail.pid !== session.pid) registry.onChanged(host.id, [session]);
    } catch (error) {
      // A host exits when it has no sessions, which can cross with this call. Only one host can claim a launch.
      if (reasonOf(error).code !== 'HOST_UNAVAILABLE' || isRetry) throw error;
      await this.#run(plan, true);
    }
  }
}
