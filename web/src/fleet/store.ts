import type { Reason } from '@drover/schemas/errors';
import type { FleetChange, MachineView } from '@drover/schemas/machine';
import { create } from 'zustand';
import { relayClient } from '../relay/clients';
import { useConnection } from '../relay/connection';
import { keepSubscribed, type Subscribe } from '../relay/live';
import { announceRecovery } from '../relay/retry';
import { inOrder, waitingIn } from './derived';
import { applyChanges, type Fleet, joiningPages } from './fleet';

export const useFleet = create<Fleet & { loaded: boolean; error?: Reason }>(() => ({
  machines: new Map(),
  sessions: new Map(),
  loaded: false,
}));

const subscribe: Subscribe<FleetChange[]> = (observer) =>
  relayClient.fleet.watch.subscribe(
    { paged: true, packed: true },
    { ...observer, onData: joiningPages(observer.onData) },
  );

export function watchFleet(): () => void {
  return keepSubscribed(subscribe, {
    onData(changes) {
      const before = useFleet.getState();
      const after = applyChanges(before, changes);
      useFleet.setState({ ...after, loaded: true, error: undefined });
      const returned = ({ id, online }: MachineView) => online && !before.machines.get(id)?.online;
      if (after.machines !== before.machines && [...after.machines.values()].some(returned))
        announceRecovery();
    },
    onError: (error) => useFleet.setState({ error }),
  });
}

/** Online ones first, then by name. */
export function useMachines(): MachineView[] {
  return useFleet((fleet) => inOrder(fleet.machines));
}

export function useMachine(id: string): MachineView | undefined {
  return useFleet((fleet) => fleet.machines.get(id));
}

export function useWaitingCount(): number {
  return useFleet((fleet) => waitingIn(fleet.sessions).length);
}

/** Why a call to this machine would fail now, or nothing if it is within reach. */
export function useUnreachable(machine: MachineView | undefined): string | undefined {
  const connected = useConnection((connection) => Boolean(connection.socket));
  if (!connected) return 'There is no connection to the relay.';
  return machine?.online ? undefined : `${machine?.name ?? 'The machine'} is offline.`;
}
