import { isDeepStrictEqual } from 'node:util';
import type { Prisma, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { Preset, PresetLaunch, SavePresetInput } from '@drover/schemas/preset';
import { watchValue } from '@drover/schemas/wire/feed';
import type { Fleet } from '../fleet/fleet';
import type { Member } from '../fleet/machine';
import { naming } from '../fleet/names';
import { Announcer } from '../replicas/announcer';
import type { Replicas } from '../replicas/replicas';
import { storable } from '../storable';

type Row = Prisma.LaunchPresetGetPayload<object>;

const launchOf = (row: Row) => row.launch as PresetLaunch;

function stale(current: Row | null): DroverError {
  return new DroverError(
    'PRESET_STALE',
    current
      ? `${current.updatedBy} has changed this preset since. Apply it again, or save yours as a new one.`
      : 'This preset has been deleted. Save it as a new one.',
  );
}

/** Every team's launch presets. What one says of a machine is shown only to those who can see that machine. */
export class Presets {
  readonly #teams: Announcer;

  constructor(
    private readonly db: PrismaClient,
    private readonly fleet: Fleet,
    replicas: Replicas,
  ) {
    this.#teams = new Announcer(replicas, 'presets');
  }

  async list(member: Member): Promise<Preset[]> {
    const where = { teamId: member.teamId };
    const rows = await this.db.launchPreset.findMany({ where, orderBy: { nameKey: 'asc' } });
    return rows.map((row) => this.#view(row, member));
  }

  watch(member: Member, signal?: AbortSignal): AsyncGenerator<Preset[]> {
    const subscribe = (changed: () => void) => {
      const seen = new Set(this.fleet.visibleTo(member));
      const stopListening = this.fleet.listen(member.teamId, (machine) => {
        if (machine.isVisibleTo(member) === seen.has(machine)) return;
        if (!seen.delete(machine)) seen.add(machine);
        changed();
      });
      const stopWatching = this.#teams.listen(member.teamId, changed);
      return () => {
        stopListening();
        stopWatching();
      };
    };
    return watchValue({ read: () => this.list(member), subscribe }, signal);
  }

  /** Saving what is already there changes nothing, so a retry is harmless. */
  async save(member: Member, input: SavePresetInput, by: string): Promise<Preset> {
    const { teamId } = member;
    const key = { teamId, id: input.presetId };
    const named = naming(input.name);
    const launch = storable(input.launch);
    for (const { machineId } of launch.targets) this.fleet.find(member, machineId);

    const saved = await this.db.$transaction(async (tx) => {
      const current = await tx.launchPreset.findUnique({ where: { teamId_id: key } });
      if (current?.name === named.name && isDeepStrictEqual(this.#view(current, member).launch, launch))
        return current;
      if (input.revision !== (current?.revision ?? 0)) throw stale(current);
      await requireRoom(tx, key, named);
      // The editor never saw these, so they cannot have meant to drop them.
      const unseen = (current ? launchOf(current).targets : []).filter(
        ({ machineId }) => this.fleet.get(machineId)?.isVisibleTo(member) === false,
      );
      const data = {
        ...named,
        launch: { ...launch, targets: [...launch.targets, ...unseen] },
        revision: input.revision + 1,
        updatedBy: storable(by),
        updatedAt: new Date(),
      };
      return tx.launchPreset.upsert({ where: { teamId_id: key }, create: { ...key, ...data }, update: data });
    });
    this.#teams.announce(teamId);
    return this.#view(saved, member);
  }

  async remove(teamId: string, id: string): Promise<void> {
    // It takes its turn, or a save that has checked the revision would bring the preset back.
    await this.db.$transaction((tx) => tx.launchPreset.deleteMany({ where: { teamId, id } }));
    this.#teams.announce(teamId);
  }

  #view(row: Row, member: Member): Preset {
    const { id, name, revision, updatedBy, updatedAt } = row;
    const launch = launchOf(row);
    const targets = launch.targets.filter(({ machineId }) => this.fleet.get(machineId)?.isVisibleTo(member));
    return { id, name, launch: { ...launch, targets }, revision, updatedBy, updatedAt: updatedAt.getTime() };
  }
}

async function requireRoom(
  tx: Prisma.TransactionClient,
  { teamId, id }: Pick<Row, 'teamId' | 'id'>,
  { name, nameKey }: Pick<Row, 'name' | 'nameKey'>,
): Promise<void> {
  const others = await tx.launchPreset.findMany({
    where: { teamId, id: { not: id } },
    select: { nameKey: true },
  });
  if (others.some((other) => other.nameKey === nameKey))
    throw new DroverError('NAME_TAKEN', `Your team already has a preset named "${name}". Choose another.`);
  if (others.length >= LIMITS.presets)
    throw new DroverError('LIMIT_EXCEEDED', `A team can have ${LIMITS.presets} presets. Delete one first.`);
}
