import type { PrismaClient } from '@drover/prisma';
import type { MachineInfo } from '@drover/schemas/machine';
import type { Fleet } from './fleet';
import type { OwnedRow } from './machine';
import { loadSummaries } from './stored-summaries';

/** Small, so that no reading holds up a keystroke. */
const ROWS_PER_QUERY = 200;

/** Finds the stored changes to machines that this relay was not told of. */
export class CatchUp {
  #seen: Record<string, string> = {};

  constructor(
    private readonly db: PrismaClient,
    private readonly fleet: Fleet,
  ) {}

  /** Call just before the fleet is loaded. */
  async begin(): Promise<void> {
    this.#seen = await this.#versions();
  }

  async run(): Promise<void> {
    const versions = await this.#versions();
    const ids = new Set([...Object.keys(versions), ...this.fleet.all().map(({ id }) => id)]);
    const changed = [...ids].filter((id) => !versions[id] || versions[id] !== this.#seen[id]);
    while (changed.length > 0) {
      await this.#copyUnreachable(await this.fleet.read({ id: { in: changed.splice(0, ROWS_PER_QUERY) } }));
    }
    this.#seen = versions;
  }

  /** PostgreSQL's `xmin` changes with every write to a row. */
  async #versions(): Promise<Record<string, string>> {
    const [{ versions }] = await this.db.$queryRaw<[{ versions: string | null }]>`
      SELECT json_object_agg(id, xmin::text)::text AS versions FROM machine WHERE "revokedAt" IS NULL`;
    return JSON.parse(versions ?? '{}');
  }

  /** A machine whose holder cannot be heard is shown as it was last stored, if that is later than it was heard. */
  async #copyUnreachable(rows: OwnedRow[]): Promise<void> {
    const behind = ({ id, lastSeenAt }: OwnedRow) => {
      const machine = this.fleet.get(id);
      const isUnheard = machine && !machine.isHeldHere && !machine.replica;
      return isUnheard && lastSeenAt && lastSeenAt.getTime() >= (machine.lastSeenAt ?? 0)
        ? machine
        : undefined;
    };
    const later = rows.filter(behind);
    if (later.length === 0) return;
    const stored = await loadSummaries(this.db, { machineId: { in: later.map(({ id }) => id) } });
    for (const row of later) {
      const machine = behind(row);
      if (!machine) continue;
      this.fleet.copy(machine, {
        online: false,
        lastSeenAt: row.lastSeenAt?.getTime() ?? null,
        info: row.info as MachineInfo,
        sessions: stored.flatMap(({ machineId, session }) => (machineId === row.id ? session : [])),
      });
    }
  }
}
