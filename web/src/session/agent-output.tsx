import { reasonOf } from '@drover/schemas/errors';
import type { FleetSession } from '@drover/schemas/machine';
import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { useEffect } from 'react';
import { machineApi } from '../relay/clients';
import { IconButton } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Unloaded } from '../ui/unloaded';

/** What an agent with no terminal has printed beside its conversation. */
export function AgentOutput({ session }: { session: FleetSession }) {
  const { data, error, refetch, isFetching } = useQuery(
    machineApi(session.machineId).sessions.screen.queryOptions({ sessionId: session.id }),
  );
  // A change of status is when it is likely to have printed.
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, session.statusSince]);
  if (!data) return <Unloaded what="The output" error={error ? reasonOf(error) : undefined} />;
  return (
    <div className="p-4 pt-2.5">
      <div className="flex items-center text-xs text-faint">
        <p className="flex-1">Printed outside the conversation</p>
        <CopyButton text={data.text} size="smallIcon" />
        <IconButton
          label="Read it again"
          icon={RotateCw}
          size="smallIcon"
          busy={isFetching}
          onClick={() => refetch()}
        />
      </div>
      <pre className="mt-1.5 rounded-lg border bg-sunken px-3 py-2 text-xs whitespace-pre-wrap wrap-anywhere">
        {data.text.trim() || <span className="font-sans text-faint">Nothing so far.</span>}
      </pre>
    </div>
  );
}
