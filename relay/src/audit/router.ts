import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { AuditQuery, type AuditState, RetentionInput } from '@drover/schemas/audit-log';
import { watchValue } from '@drover/schemas/wire/feed';
import { procedure, router } from '../people/trpc';
import { readChoices, readEvents, readState } from './read';

const STATE_GAP_MS = 1000;

/** `@drover/schemas/audit-log` describes these. */
export const auditRouter = router({
  list: procedure.input(AuditQuery.prefault({})).query(async ({ ctx, input }) => {
    // A script finds what it has just done.
    await ctx.audit.flush();
    return readEvents(ctx.db, ctx.connection.member, input);
  }),

  choices: procedure.query(({ ctx }) => readChoices(ctx.db, ctx.connection.member)),

  watch: procedure.subscription(async function* ({ ctx, signal }): AsyncGenerator<AuditState> {
    const { member } = ctx.connection;
    const read = () => readState(ctx.db, member);
    const subscribe = (changed: () => void) => ctx.audit.listen(member.teamId, changed);
    let last: AuditState | undefined;
    for await (const state of watchValue({ read, subscribe }, signal)) {
      // Even a bare notice would tell when someone works on a private machine.
      if (!isDeepStrictEqual(state, last)) yield state;
      last = state;
      await sleep(STATE_GAP_MS, undefined, { ref: false });
    }
  }),

  setRetention: procedure.input(RetentionInput).mutation(async ({ ctx, input }) => {
    const where = { id: ctx.connection.member.teamId };
    await ctx.db.organization.update({ where, data: { auditRetentionDays: input.days } });
  }),
});
