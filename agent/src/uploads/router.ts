import { DroverError } from '@drover/schemas/errors';
import { hasEnded } from '@drover/schemas/status';
import { StartUploadInput, UploadChunkInput, UploadRef } from '@drover/schemas/uploads';
import { type CallContext, procedure, router } from '../daemon/trpc';
import { Uploads } from './uploads';

/** In the session's turn, so that two files cannot both take the last room, nor one outlive its session. */
function withUploads<T>(ctx: CallContext, sessionId: string, use: (uploads: Uploads) => Promise<T>) {
  const { registry } = ctx.sessions;
  return registry.inTurn(sessionId, () => use(new Uploads(registry.folder(ctx.sessions.get(sessionId).id))));
}

export const uploadsRouter = router({
  /** Begins to put a file in a running session's uploads folder. Repeating it tells how much has arrived. */
  start: procedure.input(StartUploadInput).mutation(({ ctx, input: { sessionId, uploadId, name, size } }) => {
    if (hasEnded(ctx.sessions.get(sessionId).status))
      throw new DroverError('SESSION_ENDED', 'The session has ended.');
    return withUploads(ctx, sessionId, (uploads) => uploads.start(uploadId, name, size));
  }),

  /** Adds the bytes at `offset`, which is how many the machine has received. */
  append: procedure
    .input(UploadChunkInput)
    .mutation(({ ctx, input: { sessionId, uploadId, offset, base64 } }) =>
      withUploads(ctx, sessionId, (uploads) =>
        uploads.append(uploadId, offset, Buffer.from(base64, 'base64')),
      ),
    ),

  /** Deletes a file, whole or not. */
  remove: procedure
    .input(UploadRef)
    .mutation(({ ctx, input }) =>
      withUploads(ctx, input.sessionId, (uploads) => uploads.remove(input.uploadId)),
    ),
});
