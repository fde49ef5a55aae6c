import { isDeepStrictEqual } from 'node:util';
import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { Replicas } from '../replicas/replicas';
import { type Source, sourceOf, WITHOUT_CONTENT } from './source';

export const sourceNotFound = () =>
  new DroverError('SOURCE_NOT_FOUND', 'There is no such source. It may have been removed.');

type Write<T> = (tx: Prisma.TransactionClient, source: T) => Promise<unknown>;

/** Sources by team and id. */
type Teams = Map<string, Map<string, Source>>;

async function readTeams(db: Prisma.TransactionClient, teamIds?: string[]): Promise<Teams> {
  const where = teamIds && { teamId: { in: teamIds } };
  const teams: Teams = new Map();
  for (const row of await db.source.findMany({
    where,
    include: WITHOUT_CONTENT,
    orderBy: { createdAt: 'asc' },
  }))
    teams.set(row.teamId, (teams.get(row.teamId) ?? new Map()).set(row.id, sourceOf(row)));
  return teams;
}

/** Every team's sources. They change in the database first, one change at a time. */
export class Registry {
  readonly #teams: Teams = new Map();
  #writes: Promise<unknown> = Promise.resolve();
  readonly #tell: (teamIds: string[]) => Promise<void>;

  private constructor(
    private readonly db: PrismaClient,
    replicas: Replicas,
    private readonly changed: (teamId: string) => void,
  ) {
    const reread = (teamIds?: string[]) =>
      this.#inTurn(async () =>
        this.#takeIn(await readTeams(db, teamIds), teamIds ?? [...this.#teams.keys()]),
      );
    this.#tell = replicas.addNews('sources', { changed: reread, missed: reread, isPolled: true });
  }

  static async load(
    db: PrismaClient,
    replicas: Replicas,
    changed: (teamId: string) => void,
  ): Promise<Registry> {
    const registry = new Registry(db, replicas, changed);
    for (const [teamId, sources] of await readTeams(db)) registry.#teams.set(teamId, sources);
    return registry;
  }

  /** Oldest first. */
  of(teamId: string): Source[] {
    return [...(this.#teams.get(teamId)?.values() ?? [])];
  }

  get(teamId: string, sourceId: string): Source | undefined {
    return this.#teams.get(teamId)?.get(sourceId);
  }

  /** Runs `write` in a transaction, with the source as it is once the changes before it are done. */
  change(source: Pick<Source, 'id' | 'teamId'>, write: Write<Source>): Promise<void> {
    return this.create(source, (tx, current) => {
      if (!current) throw sourceNotFound();
      return write(tx, current);
    });
  }

  /** As `change`, for a source that need not exist yet. */
  async create(
    { id, teamId }: Pick<Source, 'id' | 'teamId'>,
    write: Write<Source | undefined>,
  ): Promise<void> {
    await this.#inTurn(async () => {
      const written = await this.db.$transaction(
        async (tx) => {
          // Another replica's change may not have been heard yet.
          this.#takeIn(await readTeams(tx, [teamId]), [teamId]);
          await write(tx, this.get(teamId, id));
          return readTeams(tx, [teamId]);
        },
        { maxWait: 20_000, timeout: 20_000 },
      );
      this.#takeIn(written, [teamId]);
    });
    await this.#tell([teamId]);
  }

  async close(): Promise<void> {
    await this.#writes;
  }

  /** `asked` are the teams that were read, of which those with no sources are not in `read`. */
  #takeIn(read: Teams, asked: string[]): void {
    for (const teamId of new Set([...asked, ...read.keys()])) {
      const sources = read.get(teamId) ?? new Map();
      if (isDeepStrictEqual(sources, this.#teams.get(teamId) ?? new Map())) continue;
      this.#teams.set(teamId, sources);
      this.changed(teamId);
    }
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#writes.then(job);
    this.#writes = done.catch(() => undefined);
    return done;
  }
}
