import { rm } from 'node:fs/promises';
import { DroverError } from '@drover/schemas/errors';
import {
  ReadRecordingInput,
  type RecordingInfo,
  type RecordingPiece,
  RecordingRef,
  SetRecordingInput,
} from '@drover/schemas/recording';
import { SessionRef } from '@drover/schemas/session';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import type { Services } from '../daemon/services';
import { procedure, router } from '../daemon/trpc';
import { type StoredRecording, storedRecordings } from './files';
import { recordingPlan } from './plan';
import { infoOf, notFound, overviewOf, readPiece } from './reader';

type Needs = Pick<Services, 'home' | 'sessions'>;

async function recordingsOf({ home, sessions }: Needs, sessionId?: string): Promise<StoredRecording[]> {
  const owners = sessionId === undefined ? sessions.list() : [sessions.get(sessionId)];
  const running = new Set(owners.filter(({ status }) => !hasEnded(status)).map(({ id }) => id));
  const stored = await storedRecordings(
    home.sessions,
    owners.map(({ id }) => id),
  );
  return stored.map((file) => ({ ...file, isLive: file.isLive && running.has(file.sessionId) }));
}

async function find(needs: Needs, { sessionId, name }: RecordingRef): Promise<StoredRecording> {
  const stored = (await recordingsOf(needs, sessionId)).find((each) => each.name === name);
  if (!stored) throw notFound();
  return stored;
}

export const recordingsRouter = router({
  /** One session's recordings, or all of the machine's. Newest first. */
  list: procedure.input(SessionRef.partial()).query(async ({ ctx, input }) => {
    const infos: RecordingInfo[] = [];
    for (const stored of await recordingsOf(ctx, input.sessionId)) {
      const info = await infoOf(stored).catch(() => undefined);
      if (info) infos.unshift(info);
    }
    return infos.sort((a, b) => b.startedAt - a.startedAt);
  }),

  /** A piece of the file. Ask again from `next`, until a piece is empty. */
  read: procedure.input(ReadRecordingInput).query(async ({ ctx, input }): Promise<RecordingPiece> => {
    const stored = await find(ctx, input);
    const piece = await readPiece(stored, input.offset);
    return input.offset === 0 ? { ...piece, overview: await overviewOf(stored) } : piece;
  }),

  setRecording: procedure.input(SetRecordingInput).mutation(({ ctx, input }) => {
    const session = ctx.sessions.get(input.sessionId);
    if (!hasTerminal(session))
      throw new DroverError('NOT_SUPPORTED', 'This session has no terminal to record. Its chat is kept.');
    const plan = recordingPlan(ctx, session.provider.type);
    return ctx.sessions.hostOf(input.sessionId).setRecording.mutate({ ...input, plan });
  }),

  remove: procedure.input(RecordingRef).mutation(async ({ ctx, input }) => {
    const { path, isLive } = await find(ctx, input);
    if (isLive) throw new DroverError('SESSION_RUNNING', 'It is still being written. Stop recording first.');
    await rm(path, { force: true });
  }),
});
