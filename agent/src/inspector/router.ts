import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import { MomentInput } from '@drover/schemas/inspector';
import { SessionRef } from '@drover/schemas/session';
import { hasTerminal } from '@drover/schemas/status';
import { procedure, router } from '../daemon/trpc';
import type { Sessions } from '../sessions/sessions';

const WATCH_MS = 250;

function hostOf(sessions: Sessions, sessionId: string) {
  if (hasTerminal(sessions.get(sessionId))) return sessions.hostOf(sessionId);
  throw new DroverError(
    'NOT_SUPPORTED',
    "This session has no spec to explain: only a terminal's status is read from one.",
  );
}

export const inspectorRouter = router({
  explain: procedure
    .input(SessionRef)
    .query(({ ctx, input }) => hostOf(ctx.sessions, input.sessionId).explain.query(input)),

  /** Yields the explanation now and when it changes. The host is asked, so it does nothing for it otherwise. */
  watch: procedure.input(SessionRef).subscription(async function* ({ ctx, input, signal }) {
    let last = '';
    while (!signal?.aborted) {
      const explanation = await hostOf(ctx.sessions, input.sessionId).explain.query(input);
      const content = JSON.stringify({ ...explanation, now: undefined });
      if (content !== last) yield explanation;
      last = content;
      await sleep(WATCH_MS);
    }
  }),

  /** Saves what led up to a moment as a recording, with the true status marked. */
  saveMoment: procedure.input(MomentInput).mutation(async ({ ctx, input }) => {
    const excerpt = await hostOf(ctx.sessions, input.sessionId).excerpt.query(input);
    return (await import('./moment')).saveMoment(ctx, input, excerpt);
  }),
});
