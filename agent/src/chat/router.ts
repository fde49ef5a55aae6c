import { ChatImageInput, ChatPageInput, SessionRef } from '@drover/schemas/session';
import { procedure, router } from '../daemon/trpc';

export const chatRouter = router({
  /** Yields the newest page, and then what is added. */
  watch: procedure
    .input(SessionRef)
    .subscription(({ ctx, input, signal }) => ctx.chats.watch(input.sessionId, signal)),

  page: procedure
    .input(ChatPageInput)
    .query(({ ctx, input }) => ctx.chats.page(input.sessionId, input.before)),

  /** One of the images that a part names. */
  image: procedure
    .input(ChatImageInput)
    .query(({ ctx, input }) => ctx.chats.image(input.sessionId, input.name)),
});
