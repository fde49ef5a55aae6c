import { isDeepStrictEqual } from 'node:util';
import type { Prisma, PrismaClient } from '@drover/prisma';
import {
  CONFIGURATION_LIMITS,
  type ProviderConfiguration,
  type SavedConfiguration,
} from '@drover/schemas/configuration';
import { DroverError } from '@drover/schemas/errors';
import { watchValue } from '@drover/schemas/wire/feed';
import { Announcer } from '../replicas/announcer';
import type { Replicas } from '../replicas/replicas';
import { storable } from '../storable';

type Row = Prisma.ProviderConfigurationGetPayload<object>;

interface Edit {
  configuration: ProviderConfiguration;
  /** The revision that it was made from, or 0 for a new configuration. */
  revision: number;
  by: string;
}

const savedOf = ({ document, revision, updatedBy, updatedAt }: Row): SavedConfiguration => ({
  configuration: document as ProviderConfiguration,
  revision,
  updatedBy,
  updatedAt: updatedAt.getTime(),
});

function requireRevision(current: SavedConfiguration | undefined, revision: number): void {
  if (revision === (current?.revision ?? 0)) return;
  const stale = (message: string) => new DroverError('PROVIDER_CONFIGURATION_STALE', message);
  if (!current) throw stale('This configuration has been removed. Save it as a new one.');
  if (revision === 0)
    throw stale('A configuration with this id exists. Choose another id, or edit that one.');
  throw stale(`${current.updatedBy} has changed this configuration since. Start again from their version.`);
}

/** Every team's configurations. They change one at a time. */
export class TeamConfigurations {
  readonly #teams: Announcer;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: PrismaClient,
    replicas: Replicas,
  ) {
    this.#teams = new Announcer(replicas, 'configurations');
  }

  async list(teamId: string): Promise<SavedConfiguration[]> {
    const rows = await this.db.providerConfiguration.findMany({
      where: { teamId },
      orderBy: { configId: 'asc' },
    });
    return rows.map(savedOf);
  }

  listen(teamId: string, changed: () => void): () => void {
    return this.#teams.listen(teamId, changed);
  }

  watch(teamId: string, signal?: AbortSignal): AsyncGenerator<SavedConfiguration[]> {
    const subscribe = (changed: () => void) => this.listen(teamId, changed);
    return watchValue({ read: () => this.list(teamId), subscribe }, signal);
  }

  /** Saving what is already there changes nothing, so a retry is harmless. */
  save(teamId: string, { configuration, revision, by }: Edit): Promise<SavedConfiguration> {
    const key = { teamId, configId: configuration.config_id };
    return this.#inTurn(key, async (tx, current) => {
      if (current && isDeepStrictEqual(current.configuration, configuration)) return current;
      requireRevision(current, revision);
      if (!current) await this.#requireRoom(tx, teamId);
      else if (current.configuration.adapter_id !== configuration.adapter_id) {
        throw new DroverError(
          'PROVIDER_CONFIGURATION_INVALID',
          '/adapter_id: A configuration keeps its adapter. Save this under another id.',
        );
      }
      const data = {
        document: configuration as Prisma.InputJsonObject,
        revision: revision + 1,
        updatedBy: storable(by),
        updatedAt: new Date(),
      };
      const row = await tx.providerConfiguration.upsert({
        where: { teamId_configId: key },
        create: { ...key, ...data },
        update: data,
      });
      return savedOf(row);
    });
  }

  /** With a `revision`, it is refused if someone has saved since. */
  remove(teamId: string, { configId, revision }: { configId: string; revision?: number }): Promise<void> {
    const key = { teamId, configId };
    return this.#inTurn(key, async (tx, current) => {
      if (!current) return;
      requireRevision(current, revision ?? current.revision);
      await tx.providerConfiguration.delete({ where: { teamId_configId: key } });
    });
  }

  async close(): Promise<void> {
    await this.#writes;
  }

  async #requireRoom(tx: Prisma.TransactionClient, teamId: string): Promise<void> {
    const { perTeam } = CONFIGURATION_LIMITS;
    if ((await tx.providerConfiguration.count({ where: { teamId } })) < perTeam) return;
    throw new DroverError('LIMIT_EXCEEDED', `A team can have ${perTeam} configurations. Remove one first.`);
  }

  #inTurn<T>(
    key: Pick<Row, 'teamId' | 'configId'>,
    write: (tx: Prisma.TransactionClient, current: SavedConfiguration | undefined) => Promise<T>,
  ): Promise<T> {
    const written = this.#writes.then(async () => {
      const result = await this.db.$transaction(async (tx) => {
        const row = await tx.providerConfiguration.findUnique({ where: { teamId_configId: key } });
        return write(tx, row ? savedOf(row) : undefined);
      });
      this.#teams.announce(key.teamId);
      return result;
    });
    this.#writes = written.catch(() => undefined);
    return written;
  }
}
