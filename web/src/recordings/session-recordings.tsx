import type { SessionDetail, SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import { useMutation } from '@tanstack/react-query';
import { Clapperboard } from 'lucide-react';
import { useDenial } from '../account/account';
import { useMachine, useUnreachable } from '../fleet/store';
import { machineApi } from '../relay/clients';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Switch } from '../ui/switch';
import { Unloaded } from '../ui/unloaded';
import { RecordingList, refreshRecordings, useRecordings } from './recording-list';

interface SessionRecordingsProps {
  machineId: string;
  session: SessionSummary & Partial<SessionDetail>;
}

/** The switch that records a session, and what it has recorded. */
export function SessionRecordings({ machineId, session }: SessionRecordingsProps) {
  const { id, status, recording = false, recordingNote } = session;
  const machine = useMachine(machineId);
  const unreachable = useUnreachable(machine);
  const denied = useDenial('recordings.setRecording', machine) ?? unreachable;
  const { recordings, error } = useRecordings({ machineId, id }, `${recording} ${status}`);
  const setRecording = useMutation(
    machineApi(machineId).recordings.setRecording.mutationOptions({
      onSettled: () => refreshRecordings(machineId),
    }),
  );
  const isRunning = !hasEnded(status);

  return (
    <div className="flex flex-col gap-4 p-4">
      {isRunning && (
        <div className="flex items-center justify-between gap-4">
          <div>
            <p className="font-medium">Record the terminal</p>
            <p className="text-xs text-soft">It is kept on the machine, for all who can see this session.</p>
          </div>
          <Switch
            label="Record the terminal"
            checked={recording}
            denied={denied}
            busy={setRecording.isPending}
            onChange={(next) => setRecording.mutate({ sessionId: id, recording: next })}
          />
        </div>
      )}
      {recordingNote && (
        <Notice tone="danger" title="Recording stopped">
          {recordingNote}
        </Notice>
      )}
      {!recordings && <Unloaded what="The recordings" error={error} />}
      {recordings?.length === 0 && (
        <EmptyState icon={Clapperboard} title="No recordings">
          {isRunning ? 'A recording begins with the screen as it is then.' : 'None of this session is kept.'}
        </EmptyState>
      )}
      {recordings && recordings.length > 0 && (
        <RecordingList session={{ machineId, id }} recordings={recordings} />
      )}
    </div>
  );
}
