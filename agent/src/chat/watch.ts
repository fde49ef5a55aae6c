import { type FSWatcher, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ChatUpdate } from '@drover/schemas/chat';
import { knownReason } from '@drover/schemas/errors';
import { Feed } from '@drover/schemas/wire/feed';
import type { Follower, Transcript } from './transcript';

/** Finds what file events miss: a file that is new, replaced, or on a network drive. */
const POLL_MS = 500;
const MIN_GAP_MS = 25;
/** A subscription has no acknowledgements, so this is what keeps a flood from filling a slow link. */
const CHARACTERS_PER_MS = 1024;

interface Watched {
  /** The session's transcript as of now. */
  open(): Promise<Transcript>;
  /** Calls `changed` when `open` may give another, until the function that it returns is called. */
  subscribe(changed: () => void): () => void;
}

function watchFiles(paths: string[], changed: () => void): FSWatcher[] {
  return paths.flatMap((path) => {
    try {
      return watch(path, { persistent: false }, changed).on('error', changed);
    } catch {
      return [];
    }
  });
}

/** Reads only when the subscriber asks for the next update, so nothing queues up for a slow one. */
export async function* watchTranscript(watched: Watched, signal?: AbortSignal): AsyncGenerator<ChatUpdate> {
  const changes = new Feed<null>(signal);
  const changed = () => changes.put('', null);
  const unsubscribe = watched.subscribe(changed);
  const timer = setInterval(changed, POLL_MS);
  let watchers: FSWatcher[] = [];
  let current: { key: string; next: Follower } | undefined;
  let refusal: string | undefined;

  const read = async (): Promise<ChatUpdate | undefined> => {
    try {
      const transcript = await watched.open();
      const earlier = watchers;
      watchers = watchFiles(transcript.files, changed);
      for (const watcher of earlier) watcher.close();
      if (current?.key !== transcript.key) current = { key: transcript.key, next: transcript.follow() };
      const update = await current.next();
      refusal = undefined;
      return update;
    } catch (error) {
      const reason = knownReason(error);
      if (reason?.code !== 'TRANSCRIPT_UNREADABLE' && reason?.code !== 'NOT_SUPPORTED') throw error;
      current = undefined;
      if (reason.message === refusal) return undefined;
      refusal = reason.message;
      return { type: 'unavailable', reason };
    }
  };

  try {
    changed();
    for await (const _ of changes) {
      const started = performance.now();
      const update = await read();
      const took = performance.now() - started;
      if (update) yield update;
      const size = update ? JSON.stringify(update).length : 0;
      await sleep(Math.max(MIN_GAP_MS, Math.min(took, POLL_MS), size / CHARACTERS_PER_MS), undefined, {
        signal,
      }).catch(() => {});
    }
  } finally {
    clearInterval(timer);
    unsubscribe();
    for (const watcher of watchers) watcher.close();
  }
}
