import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { type Source, sourceOf, WITHOUT_CONTENT } from './source';

export const sourceNotFound = () =>
  new DroverError('SOURCE_NOT_FOUND', 'There is no such source. It may have been removed.');

type Write<T> = (tx: Prisma.TransactionClient, source: T) => Promise<unknown>;

/** Every team's sources. They change in the database first, one change at a time. */
export class Registry {
  readonly #teams = new Map<string, Map<string, Source>>();
  #writes: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly db: PrismaClient,
    private readonly changed: (teamId: string) => void,
  ) {}

  static async load(db: PrismaClient, changed: (teamId: string) => void): Promise<Registry> {
    const registry = new Registry(db, changed);
    const rows = await db.source.findMany({ include: WITHOUT_CONTENT, orderBy: { createdAt: 'asc' } });
    for (const row of rows) registry.#team(row.teamId).set(row.id, sourceOf(row));
    return registry;
  }

  /** Oldest first. */
  of(teamId: string): Source[] {
    return [...this.#team(teamId).values()];
  }

  get(teamId: string, sourceId: string): Source | undefined {
    return this.#team(teamId).get(sourceId);
  }

  /** Runs `write` in a transaction, with the source as it is once the changes before it are done. */
  change(source: Pick<Source, 'id' | 'teamId'>, write: Write<Source>): Promise<void> {
    return this.create(source, (tx, current) => {
      if (!current) throw sourceNotFound();
      return write(tx, current);
    });
  }

  /** As `change`, for a source that need not exist yet. */
  create({ id, teamId }: Pick<Source, 'id' | 'teamId'>, write: Write<Source | undefined>): Promise<void> {
    const written = this.#writes.then(async () => {
      const row = await this.db.$transaction(
        async (tx) => {
          await write(tx, this.get(teamId, id));
          return tx.source.findUnique({ where: { id }, include: WITHOUT_CONTENT });
        },
        { maxWait: 20_000, timeout: 20_000 },
      );
      if (row) this.#team(teamId).set(id, sourceOf(row));
      else this.#team(teamId).delete(id);
      this.changed(teamId);
    });
    this.#writes = written.catch(() => undefined);
    return written;
  }

  async close(): Promise<void> {
    await this.#writes;
  }

  #team(teamId: string): Map<string, Source> {
    const sources = this.#teams.get(teamId) ?? new Map<string, Source>();
    this.#teams.set(teamId, sources);
    return sources;
  }
}
