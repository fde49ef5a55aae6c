import { stat } from 'node:fs/promises';
import type { SessionSummary } from '@drover/schemas/session';
import { valueAt } from '../history/expression';
import type { Source } from '../history/format';
import { TIME_SLACK_MS } from '../history/jsonl-store';
import { isOffLimits } from '../history/off-limits';
import { PathPattern, type Surroundings } from '../history/paths';
import type { Conversation, Store } from '../history/store';
import { asText } from '../history/values';
import { parseRecord, readStart } from '../jsonl';
import { openFilesOf, processesOf } from './processes';

/** An id goes into a path, so it may not lead elsewhere. */
const PLAIN_ID = /^\w[\w.-]{0,199}$/;

/** How one session's agent keeps its conversations. */
export interface History {
  source: Source;
  surroundings: Surroundings;
  store: Store;
}

async function idInPidFile({ source, surroundings }: History, pid: number, since: number) {
  if (!source.pid_file) return undefined;
  const [path] = await new PathPattern(source.pid_file.path, surroundings, { pid: String(pid) }).files();
  const stats = path && (await stat(path).catch(() => undefined));
  // An older one was left by another process that had this number.
  if (!stats || stats.mtimeMs < since - TIME_SLACK_MS) return undefined;
  if (await isOffLimits(surroundings.offLimits, path)) return undefined;
  return asText(valueAt(source.pid_file.session_id_path, parseRecord(await readStart(path))));
}

/**
 * The conversation that a running session's own processes name or write to. One that is named may not be on disk
 * yet. The nearest process decides, since the agent can run another copy of itself as a tool.
 */
export async function namedByProcesses(
  { pid: rootPid, createdAt }: SessionSummary,
  history: History,
): Promise<{ id: string } | { conversation: Conversation } | undefined> {
  const { source, surroundings, store } = history;
  if (source.kind === 'sqlite' && !source.pid_file && !source.open_file) return undefined;
  for (const pid of await processesOf(rootPid)) {
    const id = await idInPidFile(history, pid, createdAt);
    if (id && PLAIN_ID.test(id)) return { id };
    const files = await openFilesOf(pid);
    const markers = source.open_file
      ? await new PathPattern(source.open_file, surroundings).among(files.map(({ path }) => path))
      : [];
    const [only, ...more] = new Set(markers.map((marker) => marker.id));
    if (only && more.length === 0 && PLAIN_ID.test(only)) return { id: only };
    const conversation = await store.latestIn(
      files.flatMap(({ path, isWritten }) => (isWritten ? path : [])),
    );
    if (conversation) return { conversation };
  }
  return undefined;
}
