import type { MachineView } from '@drover/schemas/machine';
import { machineClient } from '../relay/clients';
import type { FleetProvider } from './grid';
import { OnMachines } from './on-machines';
import { StateLabel, standingOf } from './standing';

interface SwitchProviderProps {
  provider: FleetProvider;
  machines: MachineView[];
  onClose(): void;
}

export function SwitchProvider({ provider: { type, name, copies }, machines, onClose }: SwitchProviderProps) {
  const setTo = (enabled: boolean) => (machineId: string) =>
    machineClient(machineId).providers.setEnabled.mutate({ type, enabled });
  return (
    <OnMachines
      title={`Enable or disable ${name}`}
      description="Where it is enabled, anyone who can start sessions can run it. Disabling it ends no session."
      permission="providers.setEnabled"
      machines={machines.filter(({ id }) => copies.has(id))}
      standing={({ id, online }) => {
        const copy = copies.get(id);
        return copy && <StateLabel look={standingOf(copy)} stale={!online} />;
      }}
      actions={[
        { verb: 'Disable', done: 'Switched off', run: setTo(false) },
        { verb: 'Enable', done: 'Switched on', primary: true, run: setTo(true) },
      ]}
      onClose={onClose}
    />
  );
}
