import type { MachineView } from '@drover/schemas/machine';
import { CircleArrowUp, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMachines } from '../fleet/store';
import { OfflineAge } from '../machines/presence';
import { Notice } from '../ui/notice';

const NAMED = 4;

function Named({
  machines,
  children,
}: {
  machines: MachineView[];
  children?(machine: MachineView): ReactNode;
}) {
  return (
    <>
      {machines.slice(0, NAMED).map((machine, index) => (
        <span key={machine.id}>
          {index > 0 && ', '}
          <span className="font-medium text-ink">{machine.name}</span>
          {children?.(machine)}
        </span>
      ))}
      {machines.length > NAMED && ` and ${machines.length - NAMED} more`}
    </>
  );
}

/** The machines whose usage the figures may lack. */
export function Gaps({ machineId, uncounted }: { machineId: string | undefined; uncounted: string[] }) {
  const machines = useMachines().filter(({ id }) => id === (machineId ?? id));
  const offline = machines.filter(({ online, lastSeenAt }) => !online && lastSeenAt !== null);
  const uncountedIds = new Set(uncounted);
  const outdated = machines.filter(({ id }) => uncountedIds.has(id));
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {offline.length > 0 && (
        <Notice icon={WifiOff}>
          Newer usage may be missing from{' '}
          <Named machines={offline}>
            {(machine) => (
              <>
                {' '}
                (<OfflineAge machine={machine} />)
              </>
            )}
          </Named>
          . It is added when a machine reconnects.
        </Notice>
      )}
      {outdated.length > 0 && (
        <Notice icon={CircleArrowUp}>
          Usage is not counted on <Named machines={outdated} />. Upgrade Drover there.
        </Notice>
      )}
    </div>
  );
}
