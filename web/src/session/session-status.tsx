import type { FleetSession } from '@drover/schemas/machine';
import { hasEnded } from '@drover/schemas/status';
import { Disc } from 'lucide-react';
import { AutoApproveMark, Mark } from '../sessions/marks';
import { StatusLabel } from '../sessions/status';
import { Elapsed } from '../ui/time';

interface SessionStatusProps {
  session: FleetSession;
  stale: boolean;
  recording: boolean | undefined;
}

export function SessionStatus({ session, stale, recording }: SessionStatusProps) {
  return (
    <div className="flex shrink-0 items-center gap-2">
      <span role="status" data-testid="session-status" data-status={session.status} className="flex">
        <StatusLabel status={session.status} stale={stale} />
      </span>
      <span className="text-xs text-faint">
        <Elapsed since={session.statusSince} />
      </span>
      <AutoApproveMark session={session} />
      {recording && !hasEnded(session.status) && <Mark icon={Disc} word="Recording" />}
    </div>
  );
}
