import type { PrismaClient } from '@drover/prisma';
import type { Fleet } from '../fleet/fleet';
import type { Log } from '../log';
import { Delivery } from './delivery';
import { TeamConfigurations } from './store';

export type Configurations = Awaited<ReturnType<typeof openConfigurations>>;

export async function openConfigurations({ db, fleet, log }: { db: PrismaClient; fleet: Fleet; log: Log }) {
  const store = new TeamConfigurations(db);
  const delivery = new Delivery(store, log);
  const stopListening = fleet.listenToMachines((machine) => delivery.machineChanged(machine));
  return {
    store,
    async close(): Promise<void> {
      stopListening();
      delivery.close();
      await store.close();
    },
  };
}
