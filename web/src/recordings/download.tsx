import type { RecordingInfo } from '@drover/schemas/recording';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { saveFile } from '../browser/save-file';
import { useMachine, useUnreachable } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { Button, IconButton } from '../ui/button';
import { MAX_RECORDING_BYTES } from './playback';

async function download(machineId: string, { sessionId, name }: RecordingInfo): Promise<void> {
  const pieces: string[] = [];
  for (let offset = 0, length = 0; length < MAX_RECORDING_BYTES; ) {
    const { text, next } = await machineClient(machineId).recordings.read.query({ sessionId, name, offset });
    if (text === '') break;
    pieces.push(text);
    length += text.length;
    offset = next;
  }
  saveFile(`${name}.cast`, new Blob(pieces, { type: 'application/x-asciicast' }));
}

interface DownloadButtonProps {
  machineId: string;
  recording: RecordingInfo;
  labelled?: boolean;
}

export function DownloadButton({ machineId, recording, labelled }: DownloadButtonProps) {
  const denied = useUnreachable(useMachine(machineId));
  const { mutate, isPending } = useMutation({ mutationFn: () => download(machineId, recording) });
  const props = { icon: Download, denied, busy: isPending, onClick: () => mutate() };
  return labelled ? <Button {...props}>Download</Button> : <IconButton {...props} label="Download" />;
}
