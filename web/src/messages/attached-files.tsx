import clsx from 'clsx';
import { CircleAlert, File as FileIcon, X } from 'lucide-react';
import { useEffect } from 'react';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { Button } from '../ui/button';
import { fileSize } from '../ui/file-size';
import type { ChangeDraft } from './draft';
import { forgetUpload, type Upload, type UploadedFile, useUploads } from './uploads';

/** A session's unfinished and failed uploads. Each that finishes moves to the draft, and so survives a reload. */
export function useSessionUploads(session: SessionAddress, changeDraft: ChangeDraft): Upload[] {
  const uploads = useUploads().uploads.filter((upload) => sessionKey(upload.session) === sessionKey(session));
  useEffect(() => {
    for (const { id, name, size, path } of uploads) {
      if (path === undefined) continue;
      changeDraft(({ files }) => ({
        files: [...files.filter((file) => file.id !== id), { id, name, size, path }],
      }));
      forgetUpload(id);
    }
  });
  return uploads;
}

type Shown = Omit<UploadedFile, 'path'> & Partial<Upload>;

function stateOf({ size, received = 0, path, waitingFor, failure }: Shown): string {
  if (failure) return failure.message;
  if (path !== undefined) return fileSize(size);
  return waitingFor ? 'Waiting for the machine' : `${fileSize(received)} of ${fileSize(size)}`;
}

export function AttachedFiles({ files, onRemove }: { files: Shown[]; onRemove(id: string): void }) {
  return (
    <ul
      aria-label="Attached files"
      className="flex max-h-[25dvh] flex-wrap gap-1.5 overflow-y-auto px-2 pt-2"
    >
      {files.map((file) => (
        <li
          key={file.id}
          title={file.path}
          className="relative flex max-w-full items-center gap-2 overflow-hidden rounded-md border bg-sunken py-1 pr-1 pl-2"
        >
          {file.failure ? <CircleAlert className="text-danger" /> : <FileIcon className="text-faint" />}
          <span className="min-w-0 text-xs">
            <span className="block max-w-56 truncate font-medium">{file.name}</span>
            <span
              role={file.failure && 'alert'}
              className={clsx('tabular-nums', file.failure ? 'text-danger' : 'text-faint')}
            >
              {stateOf(file)}
            </span>
          </span>
          <Button
            variant="ghost"
            size="smallIcon"
            icon={X}
            aria-label={`Remove ${file.name}`}
            onClick={() => onRemove(file.id)}
          />
          {file.path === undefined && !file.failure && (
            <progress
              aria-label={`Uploading ${file.name}`}
              value={file.received}
              max={file.size || 1}
              className="absolute inset-x-0 bottom-0 h-0.5 w-full appearance-none bg-line [&::-moz-progress-bar]:bg-accent-solid [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent-solid"
            />
          )}
        </li>
      ))}
    </ul>
  );
}
