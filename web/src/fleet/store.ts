import { isWaiting } from '@drover/schemas/dialogs';
import type { Reason } from '@drover/schemas/errors';
import type { FleetChange, MachineView } from '@drover/schemas/machine';
import { useMemo } from 'react';
import { create } from 'zustand';
import { relayClient } from '../relay/clients';
import { useConnection } from '../relay/connection';
import { keepSubscribed } from '../relay/live';
import { announceRecovery } from '../relay/retry';
import { applyChanges, type Fleet } from './fleet';

export const useFleet = create<Fleet & { loaded: boolean; error?: Reason }>(() => ({
  machines: new Map(),
  sessions: new Map(),
  loaded: false,
}));

export function watchFleet(): () => void {
  return keepSubscribed<FleetChange[]>((observer) => relayClient.fleet.watch.subscribe(undefined, observer), {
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
  const machines = useFleet((fleet) => fleet.machines);
  return useMemo(
    () =>
      [...machines.values()].sort(
        (a, b) =>
          Number(b.online) - Number(a.online) || a.name.localeCompare(b.name, undefined, { numeric: true }),
      ),
    [machines],
  );
}

export function useMachine(id: string): MachineView | undefined {
  return useFleet((fleet) => fleet.machines.get(id));
}

export function useWaitingCount(): number {
  return useFleet((fleet) => [...fleet.sessions.values()].filter(isWaiting).length);
}

/** Why a call to this machine would fail now, or nothing if it is within reach. */
export function useUnreachable(machine: MachineView | undefined): string | undefined {
  const connected = useConnection((connection) => Boolean(connection.socket));
  if (!connected) return 'There is no connection to the relay.';
  return machine?.online ? undefined : `${machine?.name ?? 'The machine'} is offline.`;
}
