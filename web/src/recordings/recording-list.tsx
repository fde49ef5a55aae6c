import { reasonOf } from '@drover/schemas/errors';
import type { RecordingInfo } from '@drover/schemas/recording';
import { useQuery } from '@tanstack/react-query';
import { CircleDot, CirclePlay, Flag, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useEffect, useState } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import type { SessionAddress } from '../fleet/fleet';
import { useMachine, useUnreachable } from '../fleet/store';
import { machineApi, machineClient, queryClient } from '../relay/clients';
import { IconButton } from '../ui/button';
import { ActionModal } from '../ui/modal';
import { factsOf, startOf } from './describe';
import { DownloadButton } from './download';

/** A session's recordings, read again whenever `version` changes. */
export function useRecordings({ machineId, id }: SessionAddress, version?: unknown) {
  const { data, error, refetch } = useQuery(
    machineApi(machineId).recordings.list.queryOptions({ sessionId: id }),
  );
  useEffect(() => void refetch({ cancelRefetch: false }), [version, refetch]);
  return { recordings: data, error: error ? reasonOf(error) : undefined };
}

export const refreshRecordings = (machineId: string) =>
  queryClient.invalidateQueries(machineApi(machineId).recordings.list.queryFilter());

interface RowProps {
  session: SessionAddress;
  recording: RecordingInfo;
  isCurrent: boolean;
}

function Row({ session, recording, isCurrent }: RowProps) {
  const { machineId, id: sessionId } = session;
  const { name, kind, end } = recording;
  const machine = useMachine(machineId);
  const unreachable = useUnreachable(machine);
  const denied =
    useDenial('recordings.remove', machine) ?? unreachable ?? (end ? undefined : 'Stop recording first.');
  const [isAsking, setAsking] = useState(false);
  const Icon = kind === 'moment' ? Flag : end ? CirclePlay : CircleDot;
  async function remove() {
    await machineClient(machineId).recordings.remove.mutate({ sessionId, name });
    await refreshRecordings(machineId);
  }
  return (
    <li
      data-testid="recording"
      className="flex items-center pr-1.5 hover:bg-hover has-aria-[current]:bg-selected"
    >
      <Link
        href={routes.recording(session, name)}
        prefetch={false}
        aria-current={isCurrent || undefined}
        className="flex min-w-0 flex-1 items-center gap-2.5 px-3 py-2 -outline-offset-2"
      >
        <Icon className={end ? 'text-faint' : 'text-danger'} />
        <span className="min-w-0">
          <span className="block truncate font-medium">{startOf(recording)}</span>
          <span className="block text-xs text-faint">{factsOf(recording)}</span>
        </span>
      </Link>
      <DownloadButton machineId={machineId} recording={recording} />
      <IconButton label="Delete" icon={Trash2} denied={denied} onClick={() => setAsking(true)} />
      {isAsking && (
        <ActionModal
          destructive
          title="Delete this recording?"
          description={`The recording of ${startOf(recording)} is deleted from ${machine?.name ?? 'its machine'} for good.`}
          verb="Delete"
          run={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

interface RecordingListProps {
  session: SessionAddress;
  recordings: RecordingInfo[];
  current?: string;
}

export function RecordingList({ session, recordings, current }: RecordingListProps) {
  return (
    <ul aria-label="Recordings" className="divide-y overflow-hidden rounded-lg border">
      {recordings.map((recording) => (
        <Row
          key={recording.name}
          session={session}
          recording={recording}
          isCurrent={recording.name === current}
        />
      ))}
    </ul>
  );
}
