import { DroverError } from '@drover/schemas/errors';
import { IMAGE_TYPES, LIMITS } from '@drover/schemas/limits';
import type { Image } from '@drover/schemas/session';

/** A larger file is sent as a smaller JPEG, so that a photo fits and leaves room for another. */
const SHRINK = { aboveBytes: 1024 * 1024, longestSide: 2000, quality: 0.85 };
const MAX_FILE_BYTES = 50 * 1024 * 1024;

export function asBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function shrink(bitmap: ImageBitmap): Promise<Blob> {
  const scale = Math.min(1, SHRINK.longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d');
  if (context) {
    // JPEG has no transparency, which would otherwise turn black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }
  return canvas.convertToBlob({ type: 'image/jpeg', quality: SHRINK.quality });
}

export async function readImage(file: File): Promise<Image> {
  if (file.size > MAX_FILE_BYTES)
    throw new DroverError('LIMIT_EXCEEDED', `${file.name} is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  const mediaType = IMAGE_TYPES.find((type) => type === file.type);
  const bitmap = mediaType && (await createImageBitmap(file).catch(() => undefined));
  if (!mediaType || !bitmap)
    throw new DroverError('INVALID_INPUT', `${file.name} is not a PNG, JPEG, GIF or WebP image.`);
  try {
    if (file.size <= SHRINK.aboveBytes) return { mediaType, base64: await asBase64(file) };
    return { mediaType: 'image/jpeg', base64: await asBase64(await shrink(bitmap)) };
  } finally {
    bitmap.close();
  }
}

/** Why one message cannot carry images with base64 of these lengths. */
export function tooManyImages(lengths: number[]): string | undefined {
  if (lengths.length > LIMITS.messageImages)
    return `A message can have at most ${LIMITS.messageImages} images.`;
  const bytes = lengths.reduce((sum, length) => sum + (length / 4) * 3, 0);
  if (bytes <= LIMITS.imageBytes) return undefined;
  return `A message’s images can have at most ${LIMITS.imageBytes / 2 ** 20} MiB together.`;
}
