import { reasonOf } from '@drover/schemas/errors';
import {
  type Explanation,
  type SavedMoment,
  TRUE_STATUSES,
  type TrueStatus,
} from '@drover/schemas/inspector';
import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useState } from 'react';
import { routes } from '../browser/routes';
import type { SessionAddress } from '../fleet/fleet';
import { DownloadButton } from '../recordings/download';
import { refreshRecordings } from '../recordings/recording-list';
import { machineApi } from '../relay/clients';
import { STATUS_LOOKS, StatusLabel } from '../sessions/status';
import { Button, ButtonLink } from '../ui/button';
import { CommandLine } from '../ui/command-line';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { ScreenView } from './screen-view';

interface SaveMomentProps {
  session: SessionAddress;
  /** As it stood when the person said that it was wrong. */
  explanation: Explanation;
  onClose(): void;
}

function Saved({
  session,
  saved,
  truth,
}: {
  session: SessionAddress;
  saved: SavedMoment;
  truth: TrueStatus;
}) {
  const { recording, replayedAs, command, path } = saved;
  return (
    <div className="flex flex-col gap-3">
      {replayedAs && (
        <Notice>
          {replayedAs === truth
            ? `Replayed, the spec reads “${STATUS_LOOKS[truth].word}” too, so this recording passes already.`
            : `Replayed, the spec reads “${STATUS_LOOKS[replayedAs].word}”, so this recording fails until the spec is fixed.`}
        </Notice>
      )}
      <p className="text-soft wrap-anywhere">
        It is in <code className="text-xs">{path}</code>. Score it on the machine with:
      </p>
      <CommandLine command={command} testId="test-command" />
      <div className="flex justify-end gap-2">
        <ButtonLink href={routes.recording(session, recording.name)} icon={Play}>
          Play
        </ButtonLink>
        <DownloadButton machineId={session.machineId} recording={recording} labelled />
      </div>
    </div>
  );
}

export function SaveMoment({ session, explanation, onClose }: SaveMomentProps) {
  const [truth, setTruth] = useState<TrueStatus>();
  const api = machineApi(session.machineId);
  const save = useMutation(
    api.inspector.saveMoment.mutationOptions({
      meta: { showsOwnError: true },
      onSuccess: () => refreshRecordings(session.machineId),
    }),
  );
  if (save.isSuccess) {
    return (
      <Modal wide title="The moment is saved" onClose={onClose}>
        <Saved session={session} saved={save.data} truth={save.variables.status} />
      </Modal>
    );
  }
  return (
    <Modal
      wide
      title="What was the true status?"
      description={`The spec read “${STATUS_LOOKS[explanation.status].word}”. This screen and the output that led to it are saved as a recording, without keystrokes.`}
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        <ScreenView screen={explanation.screen} sections={[]} />
        <RadioGroup.Root
          aria-label="True status"
          value={truth ?? null}
          onValueChange={(value) => setTruth(value as TrueStatus)}
          className="grid grid-cols-2 gap-2 sm:grid-cols-4 [&_svg]:animate-none"
        >
          {TRUE_STATUSES.map((status) => (
            <RadioGroup.Item
              key={status}
              value={status}
              className="flex h-9 cursor-pointer items-center justify-center rounded-md border border-line-strong hover:bg-hover aria-checked:border-accent aria-checked:bg-accent/5 aria-checked:ring-1 aria-checked:ring-accent"
            >
              <StatusLabel status={status} />
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
        {save.error && <Notice tone="danger">{reasonOf(save.error).message}</Notice>}
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={save.isPending}
            denied={truth ? undefined : 'Choose the true status.'}
            onClick={() =>
              truth && save.mutate({ sessionId: session.id, status: truth, at: explanation.now })
            }
          >
            Save moment
          </Button>
        </div>
      </div>
    </Modal>
  );
}
