import type { MachineView } from '@drover/schemas/machine';
import { Elapsed } from '../ui/time';

export function OfflineAge({ machine }: { machine: MachineView }) {
  if (machine.lastSeenAt === null) return 'not yet connected';
  return (
    <>
      offline for <Elapsed since={machine.lastSeenAt} />
    </>
  );
}

export function Presence({ machine }: { machine: MachineView }) {
  return (
    <span
      data-testid="machine-presence"
      data-online={machine.online}
      className={`inline-flex shrink-0 items-center gap-2 whitespace-nowrap ${machine.online ? 'font-medium text-good' : 'text-faint'}`}
    >
      <span className={`size-2 rounded-full ${machine.online ? 'bg-good' : 'border-[1.5px] border-faint'}`} />
      <span className="first-letter:uppercase">
        {machine.online ? 'Online' : <OfflineAge machine={machine} />}
      </span>
    </span>
  );
}
