import type { Foundations } from '../services';
import { Delivery } from './delivery';
import { TeamConfigurations } from './store';

export type Configurations = Awaited<ReturnType<typeof openConfigurations>>;

export async function openConfigurations({ db, fleet, log, replicas }: Foundations) {
  const store = new TeamConfigurations(db, replicas);
  const delivery = new Delivery(store, log, !replicas.areShared);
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
