import { EventEmitter } from 'node:events';
import { readFile, rename } from 'node:fs/promises';
import type { AuditDetail } from '@drover/schemas/audit';
import { newId } from '@drover/schemas/ids';
import type { DialogRecord } from '@drover/schemas/inbox';
import { EVENTS_PER_UPDATE, EventCursor, MachineEvent } from '@drover/schemas/link';
import { z } from 'zod';
import { replaceFile } from '../local/replace-file';
import { RetryForRoom } from '../local/retry-for-room';
import type { Log } from '../log';

/** Past these, the oldest events of that type are left only in the daemon's log. */
export const MAX_EVENTS = { audit: 5000, dialog: 2000 };
const FORMAT = 2;

/** `outbox.json`. `acknowledged` is the number of the last event that the relay has stored. */
const Stored = z.object({
  format: z.literal([1, FORMAT]).transform(() => FORMAT),
  epoch: EventCursor.shape.epoch,
  acknowledged: EventCursor.shape.seq,
  events: z.array(MachineEvent),
  /** By session, the id of the last closed dialog that became an event in this epoch. */
  lastDialogs: z.array(z.tuple([z.string(), z.string()])).default([]),
  /** Set from a start until the first link: no event after this number has been sent. */
  unsentAfter: EventCursor.shape.seq.optional(),
});
type Stored = z.infer<typeof Stored>;

const numberedAfter = (last: number, events: MachineEvent[]) =>
  events.map((event, index) => ({ ...event, seq: last + index + 1 }));

const newEpoch = (events: MachineEvent[]): Stored => ({
  format: FORMAT,
  epoch: newId(),
  acknowledged: 0,
  events: numberedAfter(0, events),
  lastDialogs: [],
});

/** Events for the relay, numbered within an epoch and kept until it has stored them. */
export class Outbox {
  readonly #changes = new EventEmitter<{ change: [] }>();
  #saving: Promise<void> = Promise.resolve();
  #saveIsQueued = false;
  readonly #retry = new RetryForRoom({
    again: () => this.#save(),
    onError: (error) => this.log.error('Could not save the outbox', error),
  });
  /** The last event that may be sent: it is on disk, or the disk has refused it. */
  #saved: EventCursor;

  private constructor(
    private readonly file: string,
    private readonly log: Log,
    private state: Stored,
  ) {
    this.#saved = { epoch: state.epoch, seq: this.#lastSeq };
  }

  static async open(file: string, log: Log): Promise<Outbox> {
    try {
      const outbox = new Outbox(file, log, Stored.parse(JSON.parse(await readFile(file, 'utf8'))));
      outbox.state.unsentAfter ??= outbox.#lastSeq;
      return outbox;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
        log.error(`${file} cannot be read, and is set aside as ${file}.damaged`, error);
        await rename(file, `${file}.damaged`);
      }
      return new Outbox(file, log, newEpoch([]));
    }
  }

  /** The oldest events that the relay has not acknowledged. */
  get next(): { epoch: string; events: MachineEvent[] } {
    const { epoch, events } = this.state;
    const savedSeq = this.#saved.epoch === epoch ? this.#saved.seq : 0;
    return { epoch, events: events.slice(0, EVENTS_PER_UPDATE).filter(({ seq }) => seq <= savedSeq) };
  }

  /** Resolves once the event is on disk, or the disk has refused it. */
  audit(action: string, detail: AuditDetail): Promise<void> {
    this.log.info(`Audit: ${action} ${JSON.stringify(detail)}`);
    return this.#add({ seq: this.#lastSeq + 1, at: Date.now(), type: 'audit', action, detail });
  }

  /** The id of the session's last dialog that `dialogClosed` was given in this epoch. */
  lastDialogOf(sessionId: string): string | undefined {
    return this.state.lastDialogs.find(([id]) => id === sessionId)?.[1];
  }

  /** The event and the note that it was made are saved in one write, so a crash keeps both or neither. */
  dialogClosed(dialog: DialogRecord): Promise<void> {
    const { id, session, outcome, by, option } = dialog;
    this.log.info(`Dialog ${id} of session ${session.id} closed: ${JSON.stringify({ outcome, by, option })}`);
    this.keepSessions((sessionId) => sessionId !== session.id);
    this.state.lastDialogs.push([session.id, id]);
    return this.#add({ seq: this.#lastSeq + 1, at: dialog.closedAt, type: 'dialog', dialog });
  }

  /** Forgets the last dialog of every other session. */
  keepSessions(isKept: (sessionId: string) => boolean): void {
    this.state.lastDialogs = this.state.lastDialogs.filter(([sessionId]) => isKept(sessionId));
  }

  acknowledge({ epoch, seq }: EventCursor): Promise<void> {
    const { state } = this;
    if (epoch !== state.epoch || seq <= state.acknowledged || seq > this.#lastSeq) return Promise.resolve();
    this.state = { ...state, acknowledged: seq, events: state.events.filter((event) => event.seq > seq) };
    return this.#save();
  }

  /** Lines up with what the relay holds. If their numbers cannot be made to agree, a new epoch starts. */
  async resumeFrom(cursor: EventCursor | null): Promise<void> {
    const { unsentAfter = Number.POSITIVE_INFINITY, ...state } = this.state;
    const { epoch, acknowledged, events } = state;
    const seq = cursor?.epoch === epoch ? cursor.seq : 0;
    const unsent = events.filter((event) => event.seq > unsentAfter);
    // An earlier daemon sent events that the file lacks, through a full disk or a restore. Their numbers are taken.
    if (seq > unsentAfter) this.state = { ...state, acknowledged: seq, events: numberedAfter(seq, unsent) };
    else if (seq < acknowledged || seq > this.#lastSeq) this.state = newEpoch(events);
    else {
      this.state = state;
      await this.acknowledge({ epoch, seq });
      if (unsent.length === 0) return;
    }
    await this.#save();
  }

  /** Called once a change is on disk. */
  onChange(listener: () => void): () => void {
    this.#changes.on('change', listener);
    return () => this.#changes.off('change', listener);
  }

  get #lastSeq(): number {
    return this.state.events.at(-1)?.seq ?? this.state.acknowledged;
  }

  #add(event: MachineEvent): Promise<void> {
    const { events } = this.state;
    events.push(event);
    const alike = events.filter(({ type }) => type === event.type);
    if (alike.length > MAX_EVENTS[event.type]) events.splice(events.indexOf(alike[0] as MachineEvent), 1);
    return this.#save();
  }

  /** Changes made during one write share the next. */
  #save(): Promise<void> {
    if (this.#saveIsQueued) return this.#saving;
    this.#saveIsQueued = true;
    this.#saving = this.#saving.then(async () => {
      this.#saveIsQueued = false;
      const saved = { epoch: this.state.epoch, seq: this.#lastSeq };
      // With no room here its events are safer at the relay, so they are sent all the same.
      await this.#retry.attempt(() => replaceFile(this.file, JSON.stringify(this.state)));
      this.#saved = saved;
      this.#changes.emit('change');
    });
    return this.#saving;
  }
}
