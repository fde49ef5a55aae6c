import { EventEmitter } from 'node:events';
import type { PrismaClient } from '@drover/prisma';
import type { Fleet } from '../fleet/fleet';
import type { Machine } from '../fleet/machine';
import type { Log } from '../log';
import { Registry } from './registry';
import { Reports } from './reports';
import { Reviews } from './reviews';
import { Rollout } from './rollout';

/** Hears that something of a team's sources changed, and of which machine if it is one machine's. */
export type SourcesListener = (machine?: Machine) => void;

export type Sources = Awaited<ReturnType<typeof openSources>>;

export async function openSources({ db, fleet, log }: { db: PrismaClient; fleet: Fleet; log: Log }) {
  const teams = new EventEmitter<Record<string, Parameters<SourcesListener>>>().setMaxListeners(0);
  const changed = (teamId: string) => void teams.emit(teamId);
  const reported = (machine: Machine) => void teams.emit(machine.teamId, machine);

  const reports = await Reports.load(db, log);
  const registry = await Registry.load(db, (teamId) => {
    rollout.sourcesChanged(teamId);
    changed(teamId);
  });
  const rollout: Rollout = new Rollout({ db, registry, reports, log, reported });
  const reviews = new Reviews({ registry, log, changed });

  function forget(machine: Machine): void {
    reports.forget(machine.id);
    for (const source of registry.of(machine.teamId)) {
      if (source.target.kind !== 'machine' || source.target.machineId !== machine.id) continue;
      reviews.forget(source);
      registry
        .change(source, (tx) => tx.source.delete({ where: { id: source.id } }))
        .catch((err) => log.error({ err }, "Could not remove a revoked machine's source"));
    }
  }

  const stopListening = fleet.listenToMachines((machine) => {
    rollout.machineChanged(machine);
    if (machine.revoked) forget(machine);
    reported(machine);
  });

  return {
    registry,
    reports,
    reviews,
    rollout,
    listen(teamId: string, listener: SourcesListener): () => void {
      teams.on(teamId, listener);
      return () => teams.off(teamId, listener);
    },
    async close(): Promise<void> {
      stopListening();
      reviews.close();
      await Promise.all([registry.close(), reports.close()]);
    },
  };
}
