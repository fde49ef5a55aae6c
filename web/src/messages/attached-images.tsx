import { DroverError } from '@drover/schemas/errors';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button, IconButton } from '../ui/button';
import { Thumbnail } from '../ui/thumbnail';
import { type Attachment, readAttachment, storeAttachment } from './attachments';
import type { ChangeDraft } from './draft';
import { readImage, tooManyImages } from './image-file';

/** Adds images to a draft in order, and stops at the first that cannot be added. */
export function useAttach(changeDraft: ChangeDraft) {
  return useMutation({
    scope: { id: 'attach' },
    async mutationFn(files: File[]) {
      for (const file of files) {
        const attachment = await storeAttachment(await readImage(file));
        changeDraft((draft) => {
          const images = [...draft.images, attachment];
          const excess = tooManyImages(images.map(({ length }) => length));
          if (excess) throw new DroverError('LIMIT_EXCEEDED', excess);
          return { images };
        });
      }
    },
  });
}

/** Takes files that are dropped anywhere in the window. Returns whether some are being held over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHeld(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return held;
}

interface AttachButtonProps {
  label: string;
  className?: string;
  denied?: string;
  busy: boolean;
  onFiles(files: File[]): void;
}

export function AttachButton({ onFiles, ...state }: AttachButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton {...state} icon={Paperclip} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </>
  );
}

export function AttachedImages({ images, onRemove }: { images: Attachment[]; onRemove(key: string): void }) {
  return (
    <ul aria-label="Attached images" className="flex flex-wrap gap-2.5 px-3 pt-3">
      {images.map((image) => (
        <li key={image.key} className="relative">
          <StoredImage image={image} />
          <Button
            size="smallIcon"
            icon={X}
            aria-label="Remove the image"
            className="absolute -top-2 -right-2 size-5! rounded-full! after:absolute after:-inset-1.5"
            onClick={() => onRemove(image.key)}
          />
        </li>
      ))}
    </ul>
  );
}

function StoredImage({ image }: { image: Attachment }) {
  const { data, isError } = useQuery({
    queryKey: ['attachment', image.key],
    queryFn: () => readAttachment(image),
    gcTime: 0,
  });
  return <Thumbnail image={data} missing={isError} className="size-14" />;
}
