import { SEARCH_LIMITS } from '@drover/schemas/search';
import {
  AnswerInput,
  ChooseInput,
  ControlRef,
  EditInput,
  ImageInput,
  MarkReadInput,
  MessageRef,
  OptionInput,
  PictureInput,
  RenameInput,
  ResumeInput,
  SendInput,
  SessionRef,
  StartInput,
} from '@drover/schemas/session';
import { z } from 'zod';
import { procedure, router } from '../daemon/trpc';
import { answerDialog } from '../inbox/answer';
import { sendInstruction } from '../inbox/instruction';

export const sessionsRouter = router({
  list: procedure.query(({ ctx }) => ctx.sessions.list()),

  get: procedure.input(SessionRef).query(({ ctx, input }) => ctx.sessions.get(input.sessionId)),

  /** Yields the session now and after each change. */
  watch: procedure
    .input(SessionRef)
    .subscription(({ ctx, input, signal }) => ctx.sessions.watch(input.sessionId, signal)),

  /** The visible screen as text, or the last one of a session that has ended. */
  screen: procedure.input(SessionRef).query(({ ctx, input }) => ctx.sessions.screen(input.sessionId)),

  /** The editor's window once it differs from the picture `after`, or null if it has not within a few seconds. */
  picture: procedure.input(PictureInput).query(({ ctx, input }) => ctx.sessions.picture(input)),

  /** Yields the sessions whose title, folder, owner or transcript has every term, and then what was left out. */
  search: procedure
    .input(z.strictObject({ query: z.string().max(SEARCH_LIMITS.queryLength) }))
    .subscription(({ ctx, input, signal }) => ctx.search.run(input.query, signal)),

  /** Notes that the caller has seen the turn that finished at `turnEndedAt`. It stays unread for anyone else. */
  markRead: procedure
    .input(MarkReadInput)
    .mutation(({ ctx, input }) => ctx.sessions.markRead(input.sessionId, input.turnEndedAt, ctx.caller)),

  /** Repeating it with the same `sessionId` returns the same session. */
  start: procedure.input(StartInput).mutation(({ ctx, input }) => ctx.sessions.start(input, ctx.caller)),

  /** Returns once the machine has the message. `watch` then shows it being delivered. */
  send: procedure
    .input(SendInput)
    .mutation(({ ctx, input }) => ctx.sessions.send({ ...input, from: ctx.caller })),

  /** The whole text of a message that is queued, uncertain or failed. */
  unsentText: procedure
    .input(MessageRef)
    .query(({ ctx, input }) => ctx.sessions.unsentText(input.sessionId, input.messageId)),

  /** Changes the text of a message that is still queued. It keeps its place. */
  edit: procedure
    .input(EditInput)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).edit.mutate(input)),

  /** Chooses a value for one of the session's `options`, such as its mode or model. */
  setOption: procedure
    .input(OptionInput)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).setOption.mutate(input)),

  /** Takes back a message that is still queued. */
  withdraw: procedure
    .input(MessageRef)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).withdraw.mutate(input)),

  /** Presses a dialog's option. With an `instruction`, it returns the message that was queued for that. */
  answer: procedure.input(AnswerInput).mutation(async ({ ctx, input: { instruction, ...choice } }) => {
    const answer = { ...choice, by: ctx.caller };
    await answerDialog(ctx.sessions, answer);
    return instruction === undefined ? undefined : sendInstruction(ctx.sessions, answer, instruction);
  }),

  /** Interrupts the current turn and leaves the session running. */
  cancel: procedure
    .input(SessionRef)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).cancel.mutate(input)),

  /** Uses an entry of the control bar. A picker's choices come back, and it stays open until `choose`. */
  control: procedure
    .input(ControlRef)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).control.mutate(input)),

  choose: procedure
    .input(ChooseInput)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).choose.mutate(input)),

  /** Saves an image on the machine and hands it to the program, to go with the next message. */
  attachImage: procedure
    .input(ImageInput)
    .mutation(({ ctx, input }) => ctx.sessions.hostOf(input.sessionId).attachImage.mutate(input)),

  /** Runs an ended session's program again, on the same conversation and under the same id. */
  resume: procedure.input(ResumeInput).mutation(({ ctx, input }) => ctx.sessions.resume(input)),

  rename: procedure
    .input(RenameInput)
    .mutation(({ ctx, input }) => ctx.sessions.rename(input.sessionId, input.title)),

  /** Ends the session's whole process tree, and returns once it is gone. */
  stop: procedure
    .input(SessionRef)
    .mutation(({ ctx, input }) => ctx.sessions.stop(input.sessionId, ctx.caller)),

  /** Takes a session that has ended out of the default list. It can still be read, searched and resumed. */
  archive: procedure
    .input(SessionRef)
    .mutation(({ ctx, input }) => ctx.sessions.setArchived(input.sessionId, true)),

  /** Puts an archived session back in the list. */
  unarchive: procedure
    .input(SessionRef)
    .mutation(({ ctx, input }) => ctx.sessions.setArchived(input.sessionId, false)),

  /** Deletes a session that has ended. */
  remove: procedure.input(SessionRef).mutation(({ ctx, input }) => ctx.sessions.remove(input.sessionId)),
});
