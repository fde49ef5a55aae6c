import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { PlainGridChange, ProviderGridRow } from '@drover/schemas/source';
import { Feed } from '@drover/schemas/wire/feed';
import type { Machine } from '../fleet/machine';
import { gather } from '../fleet/pace';
import type { CallContext } from '../people/access';

const PROVIDERS_PER_BATCH = 5000;
const PAUSE_MS = 100;

function rowOf({ sources }: CallContext, machine: Machine): ProviderGridRow {
  const { id: machineId, online, settings, lastSeenAt } = machine;
  const { providers, needsUpgrade } = sources.reports.of(machineId);
  return {
    machineId,
    name: settings.name,
    online,
    needsUpgrade,
    asOf: online || !providers ? null : lastSeenAt,
    providers,
  };
}

/** A row of providers for each machine that the person may see, and again when it changes. */
export async function* watchGrid(ctx: CallContext, signal?: AbortSignal): AsyncGenerator<PlainGridChange[]> {
  const { connection, fleet, sources } = ctx;
  const { member } = connection;
  const touched = new Feed<Machine | 'reset'>(signal);
  const shown = new Set<Machine>();
  const touch = (machine?: Machine) => machine && touched.put(machine.id, machine);

  function changeOf(machine: Machine | 'reset'): PlainGridChange | undefined {
    if (machine === 'reset') return { type: 'reset' };
    if (!machine.isVisibleTo(member))
      return shown.delete(machine) ? { type: 'removed', machineId: machine.id } : undefined;
    shown.add(machine);
    return { type: 'row', row: rowOf(ctx, machine) };
  }

  function takeBatch(waiting: (Machine | 'reset')[]): PlainGridChange[] {
    const batch: PlainGridChange[] = [];
    let size = 0;
    while (size < PROVIDERS_PER_BATCH) {
      const next = waiting.shift();
      if (!next) break;
      const change = changeOf(next);
      if (change) batch.push(change);
      if (change?.type === 'row') size += change.row.providers?.length ?? 0;
    }
    return batch;
  }

  const stop = sources.listen(member.teamId, touch);
  try {
    touched.put('', 'reset');
    for (const machine of fleet.visibleTo(member)) touch(machine);
    for await (const waiting of touched) {
      let saidMore = false;
      while (waiting.length > 0) {
        const batch = takeBatch(waiting);
        const last = batch.at(-1);
        // An empty batch is sent only to end those that said there was more.
        if (last || saidMore) {
          saidMore = waiting.length > 0;
          if (saidMore && last?.type === 'row') last.more = true;
          yield batch;
        }
        await nextTurn();
        await connection.caughtUp();
      }
      await Promise.all([sleep(PAUSE_MS), gather(shown.size)]);
    }
  } finally {
    stop();
  }
}
