import { setTimeout as sleep } from 'node:timers/promises';
import { HistoryInput, type HistoryPage, type OpenDialog } from '@drover/schemas/inbox';
import { watchValue } from '@drover/schemas/wire/feed';
import type { Machine } from '../fleet/machine';
import type { CallContext } from '../people/access';
import { procedure, router } from '../people/trpc';

/** Each notice makes a page read its history again, so they are spaced out. */
const NOTICE_GAP_MS = 1000;

function machinesFor({ fleet, connection }: CallContext, machineId: string | undefined): Machine[] {
  return machineId === undefined
    ? fleet.visibleTo(connection.member)
    : [fleet.find(connection.member, machineId)];
}

function waitingOn({ id: machineId, settings, online, sessions }: Machine): OpenDialog[] {
  const machine = { id: machineId, name: settings.name, online };
  return [...sessions.values()].flatMap(({ id, title, provider, cwd, dialog }) =>
    dialog && !dialog.answered
      ? { ...dialog, machine, session: { id, title, providerName: provider.name, cwd } }
      : [],
  );
}

export const inboxRouter = router({
  /** The longest wait comes first. */
  list: procedure
    .input(HistoryInput.pick({ machineId: true }).optional())
    .query(({ ctx, input }): OpenDialog[] =>
      machinesFor(ctx, input?.machineId)
        .flatMap(waitingOn)
        .sort((a, b) => a.openedAt - b.openedAt),
    ),

  history: procedure
    .input(HistoryInput.prefault({}))
    .query(
      ({ ctx, input }): Promise<HistoryPage> => ctx.history.page(machinesFor(ctx, input.machineId), input),
    ),

  /** Yields at once, and again when there is more history that the person may see. */
  watchHistory: procedure.subscription(async function* ({ ctx, signal }): AsyncGenerator<null> {
    const { member } = ctx.connection;
    const subscribe = (changed: () => void) =>
      ctx.history.listen(member.teamId, (machine) => machine.isVisibleTo(member) && changed());
    for await (const notice of watchValue({ read: () => null, subscribe }, signal)) {
      yield notice;
      await sleep(NOTICE_GAP_MS, undefined, { ref: false });
    }
  }),
});
