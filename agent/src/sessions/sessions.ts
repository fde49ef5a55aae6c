import { DroverError } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import {
  type Message,
  type Picture,
  type ResumeInput,
  type SessionDetail,
  SessionSummary,
  type StartInput,
} from '@drover/schemas/session';
import { hasEditor, hasEnded, hasTerminal } from '@drover/schemas/status';
import { type Channel, splice } from '@drover/schemas/terminal/channels';
import { encodeFrame, Kind } from '@drover/schemas/terminal/frames';
import type { OpenRequest } from '@drover/schemas/terminal/open-request';
import { watchValue } from '@drover/schemas/wire/feed';
import type { Release } from '@drover/schemas/worktree';
import type { ConfigStore } from '../config/store';
import type { Home } from '../home';
import type { Outgoing } from '../host/driver';
import { ProcessTree } from '../host/process/process-tree';
import { NO_EDITOR, NO_TERMINAL } from '../host/protocol';
import type { Log } from '../log';
import type { ProviderCatalog } from '../providers/catalog';
import { WorktreeStore } from '../worktrees/store';
import { Worktrees } from '../worktrees/worktrees';
import { type HostConnection, Hosts } from './hosts';
import { Launcher } from './launcher';
import { seenBy } from './marks';
import { keepProvidersCurrent } from './provider-updates';
import { Registry } from './registry';

interface SessionsOptions {
  home: Home;
  log: Log;
  config: ConfigStore;
  providers: ProviderCatalog;
}

const ENDED = { code: 'SESSION_ENDED', message: 'The session has ended.' } as const;

export const summarise = (detail: SessionDetail): SessionSummary => SessionSummary.parse(detail);

/** What can be done with this machine's sessions. Live ones are asked of their host, ended ones of the disk. */
export class Sessions {
  readonly registry: Registry;
  readonly worktrees: Worktrees;
  readonly #hosts: Hosts;
  readonly #launcher: Launcher;

  private constructor({ home, log, config, providers }: SessionsOptions) {
    this.registry = new Registry(home.sessions, log);
    this.#hosts = new Hosts(home, log, this.registry);
    const { registry } = this;
    this.worktrees = new Worktrees({ store: new WorktreeStore(home.worktrees, log), config, registry, log });
    this.#launcher = new Launcher({
      config,
      providers,
      registry,
      hosts: this.#hosts,
      worktrees: this.worktrees,
    });
  }

  static async open(options: SessionsOptions): Promise<Sessions> {
    const sessions = new Sessions(options);
    const { registry } = sessions;
    await registry.load();
    await sessions.worktrees.load();
    await sessions.#hosts.adopt(registry.live.map(({ hostId }) => hostId));
    await registry.prune();
    keepProvidersCurrent({ ...options, registry, hosts: sessions.#hosts });
    return sessions;
  }

  /** Newest first. */
  list(): SessionSummary[] {
    return this.registry.all.map(({ detail }) => summarise(detail)).sort((a, b) => b.createdAt - a.createdAt);
  }

  get(id: string): SessionDetail {
    return this.registry.get(id).detail;
  }

  watch(id: string, signal?: AbortSignal): AsyncGenerator<SessionDetail> {
    const subscribe = (changed: () => void) =>
      this.registry.onChange((changedId) => {
        if (changedId === id) changed();
      });
    return watchValue({ read: () => this.get(id), subscribe }, signal);
  }

  async start(input: StartInput, owner: Caller): Promise<SessionSummary> {
    await this.#launcher.launch(input, owner);
    return summarise(this.get(input.sessionId));
  }

  async resume(input: ResumeInput): Promise<SessionSummary> {
    await this.#launcher.resume(input);
    return summarise(this.get(input.sessionId));
  }

  /** The host of a session that is still running. */
  hostOf(id: string): HostConnection['client'] {
    const { hostId, detail } = this.registry.get(id);
    if (hasEnded(detail.status)) throw DroverError.from(ENDED);
    return this.#hosts.get(hostId).client;
  }

  async send(message: Outgoing & { sessionId: string }): Promise<Message> {
    // A retry must learn what became of a message even if that message ended the session.
    const { status, messages } = this.get(message.sessionId);
    const known = hasEnded(status) && messages.find(({ id }) => id === message.messageId);
    return known || this.hostOf(message.sessionId).send.mutate(message);
  }

  async unsentText(id: string, messageId: string): Promise<{ text: string }> {
    const text = await this.registry.folder(this.get(id).id).readUnsent(messageId);
    if (text === undefined)
      throw new DroverError('INVALID_INPUT', 'Only recent undelivered messages are kept.');
    return { text };
  }

  async screen(id: string): Promise<{ text: string }> {
    if (!this.#hasEnded(id)) return { text: await this.hostOf(id).screen.query({ sessionId: id }) };
    return { text: (await this.registry.folder(id).readScreen())?.text ?? '' };
  }

  async picture(input: { sessionId: string; after?: string }): Promise<Picture | null> {
    if (!hasEditor(this.get(input.sessionId))) throw DroverError.from(NO_EDITOR);
    return this.hostOf(input.sessionId).picture.query(input);
  }

  rename(id: string, title: string): Promise<SessionSummary> {
    return this.registry.inTurn(id, async () => {
      if (this.#hasEnded(id)) await this.registry.renameEnded(id, title);
      else await this.hostOf(id).rename.mutate({ sessionId: id, title });
      return { ...summarise(this.get(id)), title };
    });
  }

  stop(id: string, by: Caller): Promise<SessionSummary> {
    return this.registry.inTurn(id, async () => {
      const { hostId, detail } = this.registry.get(id);
      if (detail.status === 'lost') await this.#endOrphans(id);
      if (!hasEnded(detail.status)) {
        const stopped = await this.hostOf(id).stop.mutate({ sessionId: id, note: `Stopped by ${by.name}.` });
        this.registry.onChanged(hostId, [stopped]);
      }
      return summarise(this.get(id));
    });
  }

  /** Does nothing if another turn has finished since. */
  markRead(id: string, turnEndedAt: number, by: Caller): Promise<void> {
    return this.registry.inTurn(id, async () => {
      const session = this.get(id);
      if (session.turnEndedAt === turnEndedAt && !session.seenBy?.includes(by.id))
        await this.registry.mark(id, seenBy(session, by.id));
    });
  }

  setArchived(id: string, isArchived: boolean): Promise<SessionSummary> {
    return this.registry.inTurn(id, async () => {
      if (isArchived) this.#requireEnded(id);
      await this.registry.setArchived(id, isArchived);
      return summarise(this.get(id));
    });
  }

  /** Resolves to what became of its worktree, if it had one. */
  remove(id: string): Promise<Release | undefined> {
    return this.registry.inTurn(id, async () => {
      this.#requireEnded(id);
      if (this.get(id).status === 'lost') await this.#endOrphans(id);
      await this.registry.remove(id);
      return this.worktrees.release(id);
    });
  }

  async attach(channel: Channel, request: OpenRequest): Promise<void> {
    const { sessionId } = request;
    if (!hasTerminal(this.get(sessionId))) throw DroverError.from(NO_TERMINAL);
    if (!this.#hasEnded(sessionId)) {
      const hostSide = this.#hosts.get(this.registry.get(sessionId).hostId).peer.channels.open(request);
      splice(channel, hostSide);
      return;
    }
    const stored = await this.registry.folder(sessionId).readScreen();
    if (stored) {
      const { cols, rows, repaint } = stored;
      const data = Buffer.from(repaint);
      channel.send(encodeFrame({ kind: Kind.screen, offset: 0, cols, rows, hasMoreHistory: false, data }));
    }
    channel.close(ENDED);
  }

  close(): void {
    this.#hosts.close();
  }

  #hasEnded(id: string): boolean {
    return hasEnded(this.get(id).status);
  }

  #requireEnded(id: string): void {
    if (!this.#hasEnded(id))
      throw new DroverError('SESSION_RUNNING', 'The session is still running. Stop it first.');
  }

  /** Processes that ignored the hang-up when their host died. */
  async #endOrphans(id: string): Promise<void> {
    const record = await this.registry.folder(id).readRecord();
    if (record) await new ProcessTree(record.treeMark).end();
  }
}
