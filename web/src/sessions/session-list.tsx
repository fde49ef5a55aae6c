import type { FleetSession } from '@drover/schemas/machine';
import { sessionKey } from '../fleet/fleet';
import { VirtualList } from '../ui/virtual-list';
import { type Group, groupOf } from './order';
import { SessionRow } from './session-row';

export const GROUP_NAMES: Record<Group, string> = {
  waiting: 'Needs you',
  running: 'Running',
  ended: 'Ended',
};

/** Takes sessions that are sorted by urgency, and puts a heading over each group. */
export function SessionList({ sessions }: { sessions: FleetSession[] }) {
  return (
    <VirtualList label="Sessions" items={sessions} keyOf={sessionKey} estimatedHeight={57}>
      {(session, index) => {
        const group = groupOf(session);
        const previous = sessions[index - 1];
        return (
          <>
            {(!previous || groupOf(previous) !== group) && (
              <h2 className="flex h-8 items-center gap-2 border-b bg-sunken px-4 text-xs font-medium md:px-5">
                {GROUP_NAMES[group]}
                <span className="font-normal text-faint tabular-nums">
                  {sessions.filter((other) => groupOf(other) === group).length}
                </span>
              </h2>
            )}
            <SessionRow session={session} />
          </>
        );
      }}
    </VirtualList>
  );
}
