import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { DroverError } from '@drover/schemas/errors';
import { Id } from '@drover/schemas/fields';
import type { SessionUsage } from '@drover/schemas/usage';
import {
  type UsageFilter,
  UsageQuery,
  type UsageReport,
  UsageRowsInput,
  type UsageRowsPage,
} from '@drover/schemas/usage-report';
import { watchValue } from '@drover/schemas/wire/feed';
import type { CallContext } from '../people/access';
import { MachineRef, procedure, router } from '../people/trpc';
import { Range } from './range';
import { reportUsage } from './report';
import { usageRows } from './rows';
import { storedUsage } from './session';
import type { Scope } from './sql';

/** A watcher waits at least this long between reports, and longer the longer that they take. */
const GAP = { leastMs: 1000, perMsTaken: 10, mostMs: 30_000 };
/** A range that ends today moves on at midnight, though nothing is stored. */
const CLOCK_MS = 5 * 60_000;

function scopeOf({ fleet, connection: { member } }: CallContext, filter: UsageFilter): Scope {
  const now = Date.now();
  const { machineId } = filter;
  const machines = machineId === undefined ? fleet.visibleTo(member) : [fleet.find(member, machineId)];
  return { machines, range: new Range(filter, now), now };
}

function report(ctx: CallContext, query: UsageQuery, signal?: AbortSignal): Promise<UsageReport> {
  return ctx.usage.turns.take(ctx.connection.member.userId, async () => {
    if (signal?.aborted) throw new DroverError('STREAM_INTERRUPTED', 'The report is no longer wanted.');
    const scope = scopeOf(ctx, query);
    const uncounted = scope.machines.filter(ctx.usage.needsUpgrade).map(({ id }) => id);
    return { ...(await reportUsage(ctx.db, scope, query)), uncounted };
  });
}

async function* watch(
  ctx: CallContext,
  query: UsageQuery,
  signal?: AbortSignal,
): AsyncGenerator<UsageReport> {
  const { member } = ctx.connection;
  function subscribe(changed: () => void): () => void {
    const shown = new Set(ctx.fleet.visibleTo(member));
    const clock = setInterval(changed, CLOCK_MS).unref();
    const stop = ctx.usage.listen(member.teamId, (machine) => {
      const matters = machine.isVisibleTo(member) ? shown.add(machine) : shown.delete(machine);
      if (matters && (query.machineId ?? machine.id) === machine.id) changed();
    });
    return () => {
      clearInterval(clock);
      stop();
    };
  }
  let sent: UsageReport | undefined;
  for await (const startedAt of watchValue({ read: () => performance.now(), subscribe }, signal)) {
    const latest = await report(ctx, query, signal);
    const gapMs = Math.max(GAP.leastMs, (performance.now() - startedAt) * GAP.perMsTaken);
    if (!isDeepStrictEqual(latest, sent)) yield latest;
    sent = latest;
    await sleep(Math.min(gapMs, GAP.mostMs), undefined, { ref: false, signal }).catch(() => {});
    await ctx.connection.caughtUp();
  }
}

export const usageRouter = router({
  session: procedure
    .input(MachineRef.extend({ sessionId: Id }))
    .query(({ ctx, input }): Promise<SessionUsage | null> => storedUsage(ctx.db, input)),

  report: procedure
    .input(UsageQuery.prefault({}))
    .query(({ ctx, input, signal }) => report(ctx, input, signal)),

  watch: procedure
    .input(UsageQuery.prefault({}))
    .subscription(({ ctx, input, signal }) => watch(ctx, input, signal)),

  rows: procedure
    .input(UsageRowsInput.prefault({}))
    .query(
      ({ ctx, input }): Promise<UsageRowsPage> =>
        ctx.usage.turns.take(ctx.connection.member.userId, () =>
          usageRows(ctx.db, scopeOf(ctx, input), input),
        ),
    ),
});
