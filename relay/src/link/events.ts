import { setTimeout as sleep } from 'node:timers/promises';
import type { PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { EVENTS_PER_UPDATE, type EventCursor, type MachineEvent } from '@drover/schemas/link';
import { auditRow } from '../audit/audit-log';
import { placeOn } from '../audit/place';
import { whileHolding } from '../fleet/holding';
import type { Machine } from '../fleet/machine';
import { storeDialogs } from '../inbox/store';
import { isOutage } from '../outage';
import type { Services } from '../services';
import type { MachineLink } from './machine-link';

/** With one write of one update's worth in each pause, this bounds how fast a machine fills the audit log. */
const PAUSE_MS = 500;
export const MAX_WAITING_EVENTS = 10 * EVENTS_PER_UPDATE;
const MAX_DETAIL_FIELDS = 32;
const OUTAGE_PAUSE_MS = 2000;

interface EventBatch {
  epoch: string;
  events: MachineEvent[];
}

function bounded(event: MachineEvent): MachineEvent {
  if (event.type !== 'audit') return event;
  return { ...event, detail: Object.fromEntries(Object.entries(event.detail).slice(0, MAX_DETAIL_FIELDS)) };
}

/** Stores the events that are new, and moves the cursor past them, or does neither. `events` is in order. */
function storeEvents(
  db: PrismaClient,
  machine: Machine,
  { epoch, events }: EventBatch,
): Promise<EventCursor> {
  const { id: machineId, teamId } = machine;
  return whileHolding(db, machine, async (tx) => {
    const row = await tx.machine.findUniqueOrThrow({ where: { id: machineId } });
    const storedSeq = row.eventEpoch === epoch ? row.eventSeq : -1;
    const fresh = events.filter(({ seq }) => seq > storedSeq);
    const last = fresh.at(-1);
    if (!last) return { epoch, seq: storedSeq };
    await tx.auditEvent.createMany({
      data: fresh
        .filter((event) => event.type === 'audit')
        .map(({ action, detail, at }) =>
          auditRow(
            { teamId, ...placeOn(machine, detail), actor: { kind: 'local' }, action, detail },
            new Date(at),
          ),
        ),
    });
    const dialogs = fresh.flatMap((event) => (event.type === 'dialog' ? event.dialog : []));
    if (dialogs.length > 0) await storeDialogs(tx, machine, dialogs);
    await tx.machine.updateMany({
      where: { id: machineId },
      data: { eventEpoch: epoch, eventSeq: last.seq },
    });
    return { epoch, seq: last.seq };
  });
}

/** The machine's terminals and calls need no database, so its link stays up while that cannot be written. */
function waitOutOutage(error: unknown): Promise<undefined> {
  if (!isOutage(error)) throw error;
  return sleep(OUTAGE_PAUSE_MS, undefined, { ref: false });
}

/** Takes one link's events to the database exactly once, and tells the machine when it may forget them. */
export class EventIntake {
  #waiting: { epoch: string; events: Map<number, MachineEvent> } | undefined;
  #draining = false;

  constructor(
    private readonly services: Services,
    private readonly machine: Machine,
    private readonly link: MachineLink,
  ) {}

  receive({ epoch, events }: EventBatch): void {
    // What waits from an older epoch is unacknowledged, so the machine still answers for it.
    if (this.#waiting?.epoch !== epoch) this.#waiting = { epoch, events: new Map() };
    for (const event of events) this.#waiting.events.set(event.seq, bounded(event));
    if (this.#waiting.events.size > MAX_WAITING_EVENTS) {
      throw new DroverError('LIMIT_EXCEEDED', 'It sends events without waiting for acknowledgements.');
    }
    if (!this.#draining) void this.#drain();
  }

  async #drain(): Promise<void> {
    const { peer, client } = this.link;
    this.#draining = true;
    try {
      while (this.#waiting?.events.size && !peer.closed.aborted) {
        const { epoch, events: waiting } = this.#waiting;
        const events = [...waiting.values()].sort((a, b) => a.seq - b.seq).slice(0, EVENTS_PER_UPDATE);
        const cursor = await storeEvents(this.services.db, this.machine, { epoch, events }).catch(
          waitOutOutage,
        );
        if (!cursor) continue;
        for (const { seq } of events) waiting.delete(seq);
        if (events.some(({ type }) => type === 'dialog')) this.services.history.announce(this.machine);
        this.services.audit.announce(this.machine.teamId);
        await client.mutation('acknowledge', cursor);
        await sleep(PAUSE_MS, undefined, { ref: false });
      }
    } catch (err) {
      if (peer.closed.aborted) return;
      // The machine keeps its events and sends them again when it reconnects.
      this.services.log.error({ err, machineId: this.machine.id }, "Could not take in a machine's events");
      peer.close('INTERNAL');
    } finally {
      this.#draining = false;
    }
  }
}
