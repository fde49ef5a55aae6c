import { randomUUID } from 'node:crypto';
import type { Prisma } from '@drover/prisma';
import type { AuditDetail } from '@drover/schemas/audit';
import { outcomeOf } from '@drover/schemas/audit-kinds';
import type { ReasonCode } from '@drover/schemas/errors';
import type { Fleet } from '../fleet/fleet';
import type { Log } from '../log';
import { Announcer } from '../replicas/announcer';
import type { Foundations } from '../services';
import { storable } from '../storable';
import { WriteBehind } from '../write-behind';
import { NOBODY, type Place, placeOn } from './place';
import { Refusals } from './refusals';

const MAX_WAITING = 10_000;
const ROWS_PER_WRITE = 200;

export interface Actor {
  kind: 'user' | 'local' | 'operator' | 'machine' | 'relay';
  id?: string;
  name?: string;
}

export interface AuditEntry extends Partial<Place> {
  teamId: string;
  actor: Actor;
  action: string;
  detail?: AuditDetail;
  outcome?: 'ok' | ReasonCode;
}

/** An entry that names a machine without saying whose it is to see, as `placeOn` does, is shown to nobody. */
export function auditRow(entry: AuditEntry, at = new Date()): Prisma.AuditEventCreateManyInput {
  const { actor, detail = {}, privateTo = entry.machineId ? NOBODY : null, ...rest } = storable(entry);
  return { ...rest, at, detail, privateTo, actorKind: actor.kind, actorId: actor.id, actorName: actor.name };
}

/** Records who did what, without making them wait for the disk. */
export class AuditLog {
  readonly #waiting: Prisma.AuditEventCreateManyInput[] = [];
  readonly #teams: Announcer;
  readonly #fleet: Fleet;
  readonly #log: Log;
  readonly #flushOthers: (keys: string[]) => Promise<void>;
  readonly #refusals = new Refusals((entry) => this.#add(entry));
  readonly #writer: WriteBehind;

  constructor({ db, fleet, log, replicas }: Foundations) {
    this.#fleet = fleet;
    this.#log = log;
    this.#teams = new Announcer(replicas, 'audit');
    this.#flushOthers = replicas.addNews('audit.flush', { changed: () => this.#writer.flush() });
    // An enrolment is stored with its machine.
    fleet.listenToMachines(({ teamId }) => this.#teams.announceHere(teamId));
    this.#writer = new WriteBehind({
      delayMs: 20,
      write: async () => {
        while (this.#waiting.length > 0) {
          const data = this.#waiting.slice(0, ROWS_PER_WRITE);
          await db.auditEvent.createMany({ data, skipDuplicates: true });
          this.#waiting.splice(0, data.length);
          for (const teamId of new Set(data.map((row) => row.teamId))) this.announce(teamId);
        }
      },
      onError: (err) => log.error({ err }, 'Could not store audit events'),
    });
  }

  /** A refusal costs its caller nothing to repeat, so those are limited, or they could bury the rest. */
  record(entry: AuditEntry): void {
    if (outcomeOf(entry.outcome ?? 'ok') === 'refused') this.#refusals.add(entry);
    else this.#add(entry);
  }

  #add(entry: AuditEntry): void {
    const machine = entry.machineId === undefined ? undefined : this.#fleet.get(entry.machineId);
    const row = auditRow({ ...(machine && placeOn(machine, entry.detail)), ...entry });
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push({ ...row, writeKey: randomUUID() });
    else this.#log.error({ entry }, 'The database is behind, so this audit event is only logged');
    this.#writer.schedule();
  }

  /** Call after storing an `auditRow` in a transaction of your own, so that open pages show it. */
  announce(teamId: string): void {
    this.#teams.announce(teamId);
  }

  listen(teamId: string, listener: () => void): () => void {
    return this.#teams.listen(teamId, listener);
  }

  /** Stores what waits, on every replica. */
  async flush(): Promise<void> {
    await Promise.all([this.#writer.flush(), this.#flushOthers(['all'])]);
  }

  close(): Promise<void> {
    this.#refusals.close();
    return this.#writer.close();
  }
}
