import { EventEmitter } from 'node:events';
import type { Prisma, PrismaClient } from '@drover/prisma';
import type { HistoryInput, HistoryPage } from '@drover/schemas/inbox';
import type { Fleet } from '../fleet/fleet';
import type { Machine } from '../fleet/machine';
import { storable } from '../storable';
import { DIALOGS_KEPT_MS, entryOf } from './store';

const SEARCHED = [
  'title',
  'excerpt',
  'sessionTitle',
  'providerName',
  'cwd',
  'byName',
  'optionLabel',
] as const;
const MAX_SEARCH_WORDS = 8;

const ANSWERED = { outcome: { in: ['answered', 'terminal'] } };
const BY_ANSWERER: Record<NonNullable<HistoryInput['answerer']>, Prisma.ClosedDialogWhereInput> = {
  auto: { byKind: 'auto' },
  person: { ...ANSWERED, OR: [{ byKind: null }, { byKind: { not: 'auto' } }] },
  unanswered: { NOT: ANSWERED },
};

function matching(search: string): Prisma.ClosedDialogWhereInput[] {
  const words = storable(search).split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS);
  return words.map((word) => {
    // Prisma passes LIKE's wildcards through.
    const contains = word.replace(/[\\%_]/g, '\\$&');
    return { OR: SEARCHED.map((column) => ({ [column]: { contains, mode: 'insensitive' } })) };
  });
}

function olderThan({ closedAt, key }: NonNullable<HistoryInput['cursor']>): Prisma.ClosedDialogWhereInput {
  const at = new Date(closedAt);
  return { closedAt: { lte: at }, OR: [{ closedAt: { lt: at } }, { key: { lt: key } }] };
}

/** The dialogs that have closed. Open ones are part of the fleet, and never wait for the database. */
export class DialogHistory {
  readonly #teams = new EventEmitter<Record<string, [Machine]>>().setMaxListeners(0);
  /** Call once a machine's dialogs are stored. */
  readonly announce: (machine: Machine) => void;

  constructor(
    private readonly db: PrismaClient,
    fleet: Fleet,
  ) {
    this.announce = fleet.addNews('dialogs', (machine) => this.#teams.emit(machine.teamId, machine));
  }

  async page(
    machines: Machine[],
    { kind, answerer, search, limit, cursor }: HistoryInput,
  ): Promise<HistoryPage> {
    const names = new Map(machines.map(({ id, settings }) => [id, settings.name]));
    const rows = await this.db.closedDialog.findMany({
      where: {
        machineId: { in: [...names.keys()] },
        kind,
        AND: [
          answerer ? BY_ANSWERER[answerer] : {},
          cursor ? olderThan(cursor) : {},
          ...matching(search ?? ''),
        ],
      },
      orderBy: [{ closedAt: 'desc' }, { key: 'desc' }],
      take: limit + 1,
    });
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      entries: rows
        .slice(0, limit)
        .map((row) => entryOf(row, { id: row.machineId, name: names.get(row.machineId) ?? '' }, Date.now())),
      next: last ? { closedAt: last.closedAt.getTime(), key: last.key } : null,
    };
  }

  listen(teamId: string, listener: (machine: Machine) => void): () => void {
    this.#teams.on(teamId, listener);
    return () => this.#teams.off(teamId, listener);
  }

  async expire(now: number): Promise<void> {
    const { closedDialog } = this.db;
    await closedDialog.deleteMany({ where: { closedAt: { lt: new Date(now - DIALOGS_KEPT_MS) } } });
    // A write that was waiting when its machine was revoked can land after the rest were deleted.
    await closedDialog.deleteMany({ where: { machine: { revokedAt: { not: null } } } });
    await closedDialog.updateMany({
      where: { excerptExpires: { lte: new Date(now) } },
      data: { excerpt: null, excerptExpires: null },
    });
  }
}
