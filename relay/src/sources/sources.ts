import { EventEmitter } from 'node:events';
import type { Reason } from '@drover/schemas/errors';
import type { Machine } from '../fleet/machine';
import type { Foundations } from '../services';
import { Registry } from './registry';
import { Reports } from './reports';
import { Reviews } from './reviews';
import { Rollout } from './rollout';

/** Hears that something of a team's sources changed, and of which machine if it is one machine's. */
export type SourcesListener = (machine?: Machine) => void;

export type Sources = Awaited<ReturnType<typeof openSources>>;

export async function openSources({ db, fleet, log, replicas }: Foundations) {
  const teams = new EventEmitter<Record<string, Parameters<SourcesListener>>>().setMaxListeners(0);
  const changed = (teamId: string) => void teams.emit(teamId);
  const show = (machine: Machine) => void teams.emit(machine.teamId, machine);

  const reports = await Reports.load(db, log);
  const registry = await Registry.load(db, replicas, (teamId) => {
    rollout.sourcesChanged(teamId);
    changed(teamId);
  });
  const reviews = new Reviews({ registry, log, replicas, changed });

  const faultsElsewhere = new WeakMap<Machine, Reason | undefined>();
  const faultOf = (machine: Machine) =>
    machine.isHeldHere ? rollout.faultOf(machine) : faultsElsewhere.get(machine);
  const share = fleet.addPart('sources', {
    read: (machine) => ({ report: reports.of(machine.id), fault: faultOf(machine) }),
    take(machine, { report, fault }) {
      reports.copy(machine.id, report);
      faultsElsewhere.set(machine, fault);
      show(machine);
    },
  });
  function reported(machine: Machine): void {
    show(machine);
    share(machine);
  }
  const rollout: Rollout = new Rollout({ db, registry, reports, log, reported });

  function retryHere(machineIds: string[]): void {
    for (const machine of machineIds.flatMap((id) => fleet.get(id) ?? [])) rollout.retry(machine);
  }
  const retryElsewhere = replicas.addNews('sources.retry', { changed: retryHere });

  function forget(machine: Machine): void {
    reports.forget(machine.id);
    for (const source of registry.of(machine.teamId)) {
      if (source.target.kind !== 'machine' || source.target.machineId !== machine.id) continue;
      reviews.forget(source);
      registry
        .create(source, (tx) => tx.source.deleteMany({ where: { id: source.id } }))
        .catch((err) => log.error({ err }, "Could not remove a revoked machine's source"));
    }
  }

  const stopListening = fleet.listenToMachines((machine) => {
    rollout.machineChanged(machine);
    if (machine.revoked) forget(machine);
    show(machine);
  });

  return {
    registry,
    reports,
    reviews,
    faultOf,
    retry(machines: Machine[]): void {
      const machineIds = machines.map(({ id }) => id);
      retryHere(machineIds);
      void retryElsewhere(machineIds);
    },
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
