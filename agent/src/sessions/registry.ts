import { EventEmitter } from 'node:events';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { ClosedDialog, SessionDetail } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import { ClosedDialogs } from '../host/closed-dialogs';
import { NOT_SENT_NOTE } from '../host/messages/message-log';
import type { Log } from '../log';
import type { HostEvents } from './hosts';
import { type Marks, readMarks, withMarks, writeMarks } from './marks';
import { SessionFolder, type SessionRecord, storedSessionIds } from './store';

export interface Entry {
  hostId: string;
  detail: SessionDetail;
}

/** The disk and the host's last report can each know something that the other does not. */
function dialogsOfLost(...accounts: SessionDetail[]): ClosedDialog[] {
  const closed = new ClosedDialogs();
  const earlier = accounts.flatMap(({ closedDialogs = [] }) => closedDialogs);
  for (const dialog of earlier.sort((a, b) => a.closedAt - b.closedAt))
    closed.add(dialog, dialog.outcome, { closedAt: dialog.closedAt });
  const open = accounts.flatMap(({ dialog }) => dialog ?? []);
  for (const dialog of open) if (dialog.answered) closed.add(dialog, 'answered');
  for (const dialog of open) closed.add(dialog, 'ended');
  return closed.all;
}

function asLost(session: SessionDetail, reported: SessionDetail): SessionDetail {
  return {
    ...session,
    closedDialogs: dialogsOfLost(session, reported),
    status: 'lost',
    statusSince: Date.now(),
    statusNote: 'The machine restarted, or the process that held the session died.',
    dialog: undefined,
    viewers: [],
    canCancel: false,
    controls: [],
    notice: undefined,
    cancelling: undefined,
    recording: undefined,
    messages: session.messages.map((message) =>
      message.state === 'queued' ? { ...message, state: 'failed', note: NOT_SENT_NOTE } : message,
    ),
  };
}

/** Every session on this machine: live ones as their hosts report them, and ended ones as they are on disk. */
export class Registry implements HostEvents {
  readonly #entries = new Map<string, Entry>();
  readonly #marks = new Map<string, Marks>();
  /** Why each session that is on disk but not listed is left out. */
  readonly #damaged = new Map<string, DroverError>();
  readonly #archiving = new Set<string>();
  readonly #turns = new Map<string, Promise<unknown>>();
  readonly #changes = new EventEmitter<{ change: [sessionId: string] }>().setMaxListeners(0);

  constructor(
    private readonly sessionsDir: string,
    private readonly log: Log,
  ) {}

  async load(): Promise<void> {
    for (const { hostId, session } of await this.#unlisted()) {
      const marks = await readMarks(this.folder(session.id));
      this.#marks.set(session.id, marks);
      this.#entries.set(session.id, { hostId, detail: withMarks(session, marks) });
    }
  }

  /** Runs changes to one session's life and files one after another, so that none pulls them from under the next. */
  inTurn<T>(id: string, change: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(id) ?? Promise.resolve()).then(change);
    const over: Promise<unknown> = turn
      .catch(() => {})
      .then(() => this.#turns.get(id) === over && this.#turns.delete(id));
    this.#turns.set(id, over);
    return turn;
  }

  get all(): Entry[] {
    return [...this.#entries.values()];
  }

  get live(): Entry[] {
    return this.all.filter(({ detail }) => !hasEnded(detail.status));
  }

  find(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  get(id: string): Entry {
    const entry = this.find(id);
    if (entry) return entry;
    throw (
      this.#damaged.get(id) ?? new DroverError('SESSION_NOT_FOUND', `This machine has no session "${id}".`)
    );
  }

  folder(id: string): SessionFolder {
    return new SessionFolder(this.sessionsDir, id);
  }

  /** Also called when a session is removed. */
  onChange(listener: (sessionId: string) => void): () => void {
    this.#changes.on('change', listener);
    return () => this.#changes.off('change', listener);
  }

  async renameEnded(id: string, title: string): Promise<void> {
    const record = await this.folder(id).readRecord();
    const { hostId, detail } = this.get(id);
    const session = { ...detail, title };
    if (record) await this.folder(id).writeRecord({ ...record, session });
    this.#put(hostId, session);
  }

  /** Call it in the session's turn. */
  async mark(id: string, changes: Marks): Promise<void> {
    const marks = { ...this.#marks.get(id), ...changes };
    await writeMarks(this.folder(id), marks);
    this.#marks.set(id, marks);
    const { hostId, detail } = this.get(id);
    this.#put(hostId, detail);
  }

  async remove(id: string): Promise<void> {
    this.#marks.delete(id);
    this.#damaged.delete(id);
    this.#entries.delete(id);
    this.#changes.emit('change', id);
    await this.folder(id).remove();
  }

  /** Call it in the session's turn. A full archive refuses, since people expect it to keep what it has. */
  async setArchived(id: string, isArchived: boolean): Promise<void> {
    const { statusSince, archivedAt } = this.get(id).detail;
    if (isArchived === (archivedAt !== undefined)) return;
    if (!isArchived) return this.mark(id, { archivedAt: undefined, unarchivedAt: Date.now() });
    const archived = this.all.flatMap(({ detail }) => (detail.archivedAt === undefined ? [] : detail.id));
    if (new Set([...archived, ...this.#archiving]).size >= LIMITS.archivedSessions) {
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `This machine's archive is full, at ${LIMITS.archivedSessions} sessions. Remove some of them first.`,
      );
    }
    this.#archiving.add(id);
    await this.mark(id, { archivedAt: Math.max(Date.now(), statusSince) }).finally(() =>
      this.#archiving.delete(id),
    );
  }

  /** Deletes the sessions that ended longest ago, past the number that is kept. The archive is left alone. */
  async prune(): Promise<void> {
    const listedSince = ({ id, statusSince }: SessionDetail) =>
      Math.max(statusSince, this.#marks.get(id)?.unarchivedAt ?? 0);
    const listed = this.all
      .map(({ detail }) => detail)
      .filter(({ status, archivedAt }) => hasEnded(status) && archivedAt === undefined)
      .sort((a, b) => listedSince(b) - listedSince(a));
    for (const session of listed.slice(LIMITS.endedSessions)) {
      await this.inTurn(
        session.id,
        async () => this.find(session.id)?.detail === session && this.remove(session.id),
      );
    }
  }

  async onConnected(hostId: string, sessions: SessionDetail[]): Promise<void> {
    const running = new Set(sessions.map(({ id }) => id));
    const missing = this.#liveOn(hostId).filter(({ id }) => !running.has(id));
    for (const session of sessions) this.#put(hostId, session);
    await this.#settle(hostId, missing);
  }

  onChanged(hostId: string, sessions: SessionDetail[]): void {
    for (const session of sessions) {
      // A call's result and the host's feed can cross, and only a new process brings an ended session back.
      const known = this.find(session.id)?.detail;
      if (!known || !hasEnded(known.status) || known.pid !== session.pid) this.#put(hostId, session);
    }
  }

  onSilent(hostId: string): void {
    const statusNote = "The session's host is not answering.";
    for (const session of this.#liveOn(hostId)) {
      if (session.statusNote === statusNote) continue;
      this.#put(hostId, {
        ...session,
        status: 'unknown',
        statusSince: Date.now(),
        statusNote,
        dialog: undefined,
      });
    }
  }

  async onGone(hostId: string): Promise<void> {
    // It may have started a session and died before saying so.
    const unreported = (await this.#unlisted()).filter(
      (record) => record.hostId === hostId && !hasEnded(record.session.status),
    );
    await this.#settle(hostId, [...this.#liveOn(hostId), ...unreported.map(({ session }) => session)]);
  }

  /** For sessions that no host runs any more. The disk says whether each ended properly, and what it had typed. */
  async #settle(hostId: string, sessions: SessionDetail[]): Promise<void> {
    for (const known of sessions) {
      const record = await this.#read(known.id);
      const stored = record?.session ?? known;
      const session = hasEnded(stored.status) ? stored : asLost(stored, known);
      if (session !== stored) this.log.warn(`Session ${session.id} was lost with host ${hostId}`);
      if (record && session !== stored) {
        const saving = this.folder(session.id).writeRecord({ ...record, session });
        await saving.catch((error) => this.log.error(`Could not save session ${session.id}`, error));
      }
      this.#put(hostId, session);
    }
  }

  #liveOn(hostId: string): SessionDetail[] {
    return this.live.filter((entry) => entry.hostId === hostId).map(({ detail }) => detail);
  }

  #put(hostId: string, reported: SessionDetail): void {
    const detail = withMarks(reported, this.#marks.get(reported.id));
    this.#entries.set(detail.id, {
      hostId,
      detail: hasEnded(detail.status) ? { ...detail, viewers: [] } : detail,
    });
    this.#changes.emit('change', detail.id);
  }

  async #unlisted(): Promise<SessionRecord[]> {
    const ids = (await storedSessionIds(this.sessionsDir)).filter((id) => !this.find(id));
    const records = await Promise.all(ids.map((id) => this.#read(id)));
    return records.flatMap((record, index) => (record && record.session.id === ids[index] ? record : []));
  }

  async #read(id: string): Promise<SessionRecord | undefined> {
    try {
      return await this.folder(id).readRecord();
    } catch (error) {
      if (error instanceof DroverError) this.#damaged.set(id, error);
      this.log.warn(`Session ${id} is left out, as its record cannot be read: ${(error as Error).message}`);
      return undefined;
    }
  }
}
