import { z } from 'zod';
import { Id } from './fields';
import { LIMITS } from './limits';
import { SessionRef } from './session';

export const UploadRef = SessionRef.extend({ uploadId: Id });

export const StartUploadInput = UploadRef.extend({
  /** The machine makes a safe name of it. */
  name: z.string().max(LIMITS.pathLength),
  size: z
    .number()
    .int()
    .min(0)
    .max(LIMITS.uploadBytes, `A file can have at most ${LIMITS.uploadBytes / 2 ** 20} MiB`),
});

export const UploadChunkInput = UploadRef.extend({
  offset: z.number().int().min(0),
  base64: z
    .base64()
    .max(
      Math.ceil(LIMITS.uploadChunkBytes / 3) * 4,
      `A chunk can have at most ${LIMITS.uploadChunkBytes} bytes`,
    ),
});

/** The file is at `path` once `received` equals `size`. */
export interface UploadState {
  path: string;
  size: number;
  received: number;
}
