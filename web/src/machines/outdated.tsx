import { canUpgradeItself, compareAgent } from '@drover/schemas/agent-package';
import type { MachineInfo, MachineView } from '@drover/schemas/machine';
import { useQuery } from '@tanstack/react-query';
import { CircleArrowUp } from 'lucide-react';
import { queryClient, relayApi } from '../relay/clients';
import { useConnection } from '../relay/connection';
import { Badge } from '../ui/badge';
import { CommandLine } from '../ui/command-line';
import { Notice } from '../ui/notice';

// A relay that has been upgraded has also dropped its sockets.
useConnection.subscribe(({ socket }, before) => {
  if (socket && socket !== before.socket)
    void queryClient.invalidateQueries(relayApi.agentPackage.pathFilter());
});

const useServed = () =>
  useQuery(relayApi.agentPackage.get.queryOptions(undefined, { staleTime: Number.POSITIVE_INFINITY })).data;

export function useIsOutdated(): (info: MachineInfo) => boolean {
  const served = useServed();
  return (info) => Boolean(served && compareAgent(info.agentVersion, served.version) === 'outdated');
}

export function OutdatedBadge({ machine }: { machine: MachineView }) {
  return useIsOutdated()(machine.info) && <Badge icon={CircleArrowUp}>Outdated</Badge>;
}

export function OutdatedNotice({ machine }: { machine: MachineView }) {
  const served = useServed();
  if (!useIsOutdated()(machine.info) || !served) return null;
  const { agentVersion } = machine.info;
  const command = canUpgradeItself(agentVersion)
    ? 'drover upgrade'
    : `${served.installCommand} && drover daemon restart`;
  return (
    <Notice tone="accent" icon={CircleArrowUp} title="This machine’s agent is outdated">
      <p className="mb-2">
        It has {agentVersion}, and this relay serves {served.version}. Run this on the machine. Its sessions
        keep running.
      </p>
      <CommandLine command={command} testId="upgrade-command" />
    </Notice>
  );
}
