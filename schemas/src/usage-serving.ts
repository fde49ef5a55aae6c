/** The machine's end of usage-link.ts. It is here so that the relay's tests run the same code as a daemon. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SLICES, type SessionUsage, type UsageSlice } from './usage';
import {
  REVISIONS_PER_BATCH,
  type SliceMark,
  type UsageAnswers,
  type UsageRequests,
  type UsageRevisions,
  type UsageUpdate,
} from './usage-link';
import { Feed } from './wire/feed';

/** Changes coalesce meanwhile. The relay stops listening to a machine that sends 20 values a second. */
const ANNOUNCE_GAP_MS = 100;

export interface UsageRecord {
  revisions(): Map<string, number>;
  report(sessionId: string): Promise<SessionUsage | undefined>;
  onChange(listener: (sessionId: string) => void): () => void;
}

export async function* announceUsage(
  record: UsageRecord,
  signal?: AbortSignal,
): AsyncGenerator<UsageRevisions> {
  const changed = new Feed<string>(signal);
  const put = (sessionId: string) => changed.put(sessionId, sessionId);
  const stop = record.onChange(put);
  try {
    for (const sessionId of record.revisions().keys()) put(sessionId);
    for await (const sessionIds of changed) {
      const revisions = record.revisions();
      const news = sessionIds.flatMap((sessionId) => {
        const revision = revisions.get(sessionId);
        return revision === undefined ? [] : { sessionId, revision };
      });
      while (news.length > 0) {
        yield news.splice(0, REVISIONS_PER_BATCH);
        await sleep(ANNOUNCE_GAP_MS, undefined, { ref: false });
      }
    }
  } finally {
    stop();
  }
}

const markOf = (slices: UsageSlice[], count: number): SliceMark => ({
  count,
  digest: createHash('sha256')
    .update(JSON.stringify(slices.slice(0, count)))
    .digest('base64url'),
});

function updateFor(usage: SessionUsage, held: SliceMark | undefined): UsageUpdate {
  const { slices } = usage;
  const stands = held && held.count <= slices.length && markOf(slices, held.count).digest === held.digest;
  const kept = stands ? held.count : 0;
  // The newest slices are still growing, so the mark stops before them.
  const newest = slices.at(-1)?.at;
  const settled = slices.findIndex(({ at }) => at === newest);
  return {
    usage: { ...usage, slices: slices.slice(kept) },
    kept,
    mark: markOf(slices, Math.max(settled, 0)),
  };
}

export async function answerUsage(record: UsageRecord, requests: UsageRequests): Promise<UsageAnswers> {
  const answers: UsageAnswers = [];
  let slices = 0;
  for (const { sessionId, held } of requests) {
    const usage = await record.report(sessionId);
    const update = usage ? updateFor(usage, held) : null;
    slices += update?.usage.slices.length ?? 0;
    if (slices > MAX_SLICES && answers.length > 0) break;
    answers.push(update);
  }
  return answers;
}
