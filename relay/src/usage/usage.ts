import { EventEmitter } from 'node:events';
import type { PrismaClient } from '@drover/prisma';
import type { Fleet } from '../fleet/fleet';
import type { Machine } from '../fleet/machine';
import type { Log } from '../log';
import { heldReader } from './held';
import { UsageIntake } from './intake';
import { expireUsage } from './retention';
import { Turns } from './turns';

export type Usage = Awaited<ReturnType<typeof openUsage>>;

/** The relay's copy of what every machine's sessions have used. */
export async function openUsage({ db, fleet, log }: { db: PrismaClient; fleet: Fleet; log: Log }) {
  const teams = new EventEmitter<Record<string, [Machine]>>().setMaxListeners(0);
  const changed = (machine: Machine) => void teams.emit(machine.teamId, machine);
  const announce = fleet.addNews('usage', changed);
  /** The intake of each machine's latest link. */
  const intakes = new Map<Machine, UsageIntake>();
  const readHeld = heldReader(db);

  /** Those whose daemons are too old to count usage, as their holders say. */
  const oldElsewhere = new WeakSet<Machine>();
  const needsUpgrade = (machine: Machine): boolean =>
    (machine.isHeldHere ? intakes.get(machine)?.needsUpgrade : undefined) ?? oldElsewhere.has(machine);
  const share = fleet.addPart('usage', {
    read: needsUpgrade,
    take(machine, isOld) {
      if (isOld) oldElsewhere.add(machine);
      else oldElsewhere.delete(machine);
      changed(machine);
    },
  });

  function taken(machine: Machine): void {
    if (needsUpgrade(machine)) share(machine);
    announce(machine);
  }

  async function forget(machine: Machine): Promise<void> {
    await intakes.get(machine)?.stop();
    intakes.delete(machine);
    await db.usageSession.deleteMany({ where: { machineId: machine.id } });
  }

  const stopListening = fleet.listenToMachines((machine) => {
    const { link } = machine;
    const previous = intakes.get(machine);
    if (machine.revoked) {
      forget(machine).catch((err) => log.error({ err }, "Could not remove a revoked machine's usage"));
    } else if (link && machine.online && previous?.from.link !== link) {
      intakes.set(
        machine,
        new UsageIntake({ db, log, readHeld, changed: taken }, { machine, link }, previous),
      );
    }
    changed(machine);
  });

  return {
    turns: new Turns(),

    needsUpgrade,

    /** Hears that a machine, or its stored usage, has changed. */
    listen(teamId: string, listener: (machine: Machine) => void): () => void {
      teams.on(teamId, listener);
      return () => teams.off(teamId, listener);
    },

    expire: (now: number): Promise<void> => expireUsage(db, now),

    async close(): Promise<void> {
      stopListening();
      await Promise.all([...intakes.values()].map((intake) => intake.stop()));
    },
  };
}
