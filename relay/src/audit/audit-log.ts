import type { Prisma, PrismaClient } from '@drover/prisma';
import type { AuditDetail } from '@drover/schemas/audit';
import type { ReasonCode } from '@drover/schemas/errors';
import type { Log } from '../log';
import { storable } from '../storable';
import { WriteBehind } from '../write-behind';

const MAX_WAITING = 10_000;
const ROWS_PER_WRITE = 200;

export interface Actor {
  kind: 'user' | 'local' | 'operator' | 'machine';
  id?: string;
  name?: string;
}

export interface AuditEntry {
  teamId: string;
  actor: Actor;
  action: string;
  machineId?: string;
  detail?: AuditDetail;
  outcome?: 'ok' | ReasonCode;
}

export function auditRow(entry: AuditEntry, at = new Date()): Prisma.AuditEventCreateManyInput {
  const { actor, detail = {}, ...rest } = storable(entry);
  return { ...rest, at, detail, actorKind: actor.kind, actorId: actor.id, actorName: actor.name };
}

/** Records who did what, without making them wait for the disk. */
export class AuditLog {
  readonly #waiting: Prisma.AuditEventCreateManyInput[] = [];
  readonly #writer: WriteBehind;

  constructor(
    db: PrismaClient,
    private readonly log: Log,
  ) {
    this.#writer = new WriteBehind({
      delayMs: 20,
      write: async () => {
        while (this.#waiting.length > 0) {
          const data = this.#waiting.slice(0, ROWS_PER_WRITE);
          await db.auditEvent.createMany({ data });
          this.#waiting.splice(0, data.length);
        }
      },
      onError: (err) => log.error({ err }, 'Could not store audit events'),
    });
  }

  record(entry: AuditEntry): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(auditRow(entry));
    else this.log.error({ entry }, 'The database is behind, so this audit event is only logged');
    this.#writer.schedule();
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    return this.#writer.close();
  }
}
