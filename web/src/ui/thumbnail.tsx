import type { Image } from '@drover/schemas/session';
import clsx from 'clsx';
import { ImageOff } from 'lucide-react';

export const dataAddress = ({ mediaType, base64 }: Image) => `data:${mediaType};base64,${base64}`;

interface ThumbnailProps {
  /** Missing while it loads. */
  image: Image | undefined;
  missing: boolean;
  /** Gives its size, so that nothing moves when the image comes. */
  className: string;
}

export function Thumbnail({ image, missing, className }: ThumbnailProps) {
  return (
    <span
      className={clsx(
        'flex items-center justify-center overflow-hidden rounded-lg border bg-sunken',
        className,
      )}
    >
      {image && <img src={dataAddress(image)} alt="Attachment" className="size-full object-cover" />}
      {missing && <ImageOff role="img" aria-label="The image could not be loaded" className="text-faint" />}
    </span>
  );
}
